import { promisify } from 'node:util';
import type { Request, Response } from 'express';
import multer, { type StorageEngine } from 'multer';
import type { Context } from '../../../platform/access/context';
import type { HttpRoute } from '../../../platform/feature';
import { RequestError } from '../../../platform/request-error';
import { MEGABYTE, VIDEO_LIMIT_MB } from '../../../shared/uploads';
import { fileProblem } from './file-check';
import type { StoredFile, UploadService } from './upload.service';

/** The largest file, with room for the form around it. */
const MAX_BODY_BYTES = (VIDEO_LIMIT_MB + 1) * MEGABYTE;

const badForm = (): RequestError =>
  new RequestError('BAD_USER_INPUT', 'Send a multipart form with one file, named "file".');

async function receiveForm(
  uploads: UploadService,
  ctx: Context,
  request: Request,
  response: Response,
): Promise<StoredFile> {
  let receiving: Promise<StoredFile> | undefined;
  let storageError: unknown;
  const storage: StorageEngine = {
    _handleFile(_request, { originalname, stream }, done) {
      // The form's parser does not end a file when the connection drops.
      request.once('close', () => request.complete || stream.destroy());
      receiving = uploads.receive(ctx, originalname, stream);
      receiving.then(
        ({ size }) => done(null, { size }),
        (error: unknown) => {
          if (request.readableAborted || stream.errored) return done(badForm());
          storageError = error;
          done(error);
        },
      );
    },
    _removeFile: (_request, _file, done) => done(null),
  };
  const readForm = multer({
    storage,
    defParamCharset: 'utf8',
    limits: { files: 1, fields: 10, fieldSize: 1000 },
  }).single('file');

  try {
    await promisify(readForm)(request, response);
  } catch (error) {
    const stored = await receiving?.catch(() => undefined);
    if (stored) await uploads.discard(ctx.db, stored.id);
    // A full disk or a refused file is passed on as it is; anything else is the form's fault.
    throw error === storageError ? error : badForm();
  }
  if (!receiving) throw badForm();
  return receiving;
}

export function uploadRoute(uploads: UploadService): HttpRoute {
  return {
    method: 'post',
    path: '/api/uploads',
    permission: 'MANAGE_RESOURCES',
    async handle(ctx, request, response) {
      if (Number(request.headers['content-length']) > MAX_BODY_BYTES) {
        throw fileProblem('FILE_TOO_LARGE', VIDEO_LIMIT_MB);
      }
      const { id, name, mediaType, size } = await receiveForm(uploads, ctx, request, response);
      response.status(201).json({ id, name, mediaType, size });
    },
  };
}
