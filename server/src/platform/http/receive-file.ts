import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import type { Request, Response } from 'express';
import multer, { type StorageEngine } from 'multer';
import { MEGABYTE } from '../../shared/uploads';
import type { ErrorCode } from '../../shared/validation/problems';
import { RequestError } from '../request-error';
import { InputError } from '../validation';

export interface FileReceiver<Received> {
  /** The most that any file may have, in megabytes. */
  limit: number;
  /** Reads the content as it arrives. What it throws is passed on to the sender. */
  read: (name: string, content: AsyncIterable<Buffer>) => Promise<Received>;
  /** Undoes `read`, when the form turns out to be faulty after its file. */
  discard?: (received: Received) => Promise<void>;
}

export function fileProblem(code: ErrorCode, limit?: number): InputError {
  return new InputError({ code, field: 'file', limit });
}

const badForm = (): RequestError =>
  new RequestError('BAD_USER_INPUT', 'Send a multipart form with one file, named "file".');

/** Passes the content through, and fails as soon as it has more than `limit` megabytes. */
export async function* upTo(limit: number, content: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let size = 0;
  for await (const chunk of content) {
    size += chunk.length;
    if (size > limit * MEGABYTE) throw fileProblem('FILE_TOO_LARGE', limit);
    yield chunk;
  }
  if (size === 0) throw fileProblem('FILE_EMPTY');
}

/** A reader that gives up must not destroy the stream, or it would look like a broken form. */
const chunksOf = (stream: Readable): AsyncIterable<Buffer> =>
  stream.iterator({ destroyOnReturn: false });

/** Takes the one file of a multipart form, named "file". */
export async function receiveFile<Received>(
  request: Request,
  response: Response,
  { limit, read, discard }: FileReceiver<Received>,
): Promise<Received> {
  // With room for the form around the file.
  if (Number(request.headers['content-length']) > (limit + 1) * MEGABYTE) {
    throw fileProblem('FILE_TOO_LARGE', limit);
  }

  let reading: Promise<Received> | undefined;
  let readError: unknown;
  const storage: StorageEngine = {
    _handleFile(_request, { originalname, stream }, done) {
      // The form's parser does not end a file when the connection drops.
      request.once('close', () => request.complete || stream.destroy());
      reading = read(originalname, upTo(limit, chunksOf(stream)));
      reading.then(
        () => done(null, {}),
        (error: unknown) => {
          if (request.readableAborted || stream.errored) return done(badForm());
          readError = error;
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
    await reading?.then(discard, () => undefined);
    // A full disk or a refused file is passed on as it is; anything else is the form's fault.
    throw error === readError ? error : badForm();
  }
  if (!reading) throw badForm();
  return reading;
}
