import { promisify } from 'node:util';
import type { Request, Response } from 'express';
import multer, { MulterError } from 'multer';
import type { HttpRoute } from '../../../platform/feature';
import { RequestError } from '../../../platform/request-error';
import { InputError } from '../../../platform/validation';
import { MEGABYTE } from '../../../shared/uploads';
import { cleanText, SHORT_TEXT } from '../../../shared/validation/fields';
import { IMPORT_LIMIT_MB } from '../../../shared/validation/gene-variant';
import { IMPORT_PATH } from '../../../shared/variant-import';
import { authorOf } from '../history/revisions';
import type { ImportService } from './import.service';
import { readImportFile } from './read-file';

const readForm = promisify(
  multer({
    defParamCharset: 'utf8',
    limits: { files: 1, fields: 10, fieldSize: 1000, fileSize: IMPORT_LIMIT_MB * MEGABYTE },
  }).single('file'),
);

const tooLarge = (): InputError =>
  new InputError({ code: 'FILE_TOO_LARGE', field: 'file', limit: IMPORT_LIMIT_MB });

async function receiveFile(request: Request, response: Response): Promise<Express.Multer.File> {
  if (Number(request.headers['content-length']) > (IMPORT_LIMIT_MB + 1) * MEGABYTE)
    throw tooLarge();
  const failure = await readForm(request, response).catch((error: unknown) => error);
  if (failure instanceof MulterError && failure.code === 'LIMIT_FILE_SIZE') throw tooLarge();
  if (request.file && !failure) return request.file;
  throw new RequestError('BAD_USER_INPUT', 'Send a multipart form with one file, named "file".');
}

/** The file is sent twice, to preview and to apply, so that no instance has to keep it. */
export function importRoute(imports: ImportService): HttpRoute {
  return {
    method: 'post',
    path: IMPORT_PATH,
    permission: 'MANAGE_VARIANTS',
    async handle(ctx, request, response) {
      const { buffer, originalname } = await receiveFile(request, response);
      const { apply } = request.query;
      const report = await imports.run(ctx.db, await readImportFile(buffer), {
        language: ctx.language,
        author: {
          ...authorOf(ctx, 'IMPORT'),
          fileName: cleanText(originalname.slice(0, SHORT_TEXT)),
        },
        apply: typeof apply === 'string' && apply,
      });
      response.json(report);
    },
  };
}
