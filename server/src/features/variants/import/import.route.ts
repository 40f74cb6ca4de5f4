import { hash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Context } from '../../../platform/access/context';
import type { HttpRoute } from '../../../platform/feature';
import { receiveFile } from '../../../platform/http/receive-file';
import type { Idempotency } from '../../../platform/idempotency/idempotency';
import { cleanText, SHORT_TEXT } from '../../../shared/validation/fields';
import { IMPORT_LIMIT_MB } from '../../../shared/validation/gene-variant';
import { IMPORT_PATH, type ImportReport } from '../../../shared/variant-import';
import { authorOf } from '../history/revisions';
import type { ImportService } from './import.service';
import { readImportFile } from './read-file';

/** The file is sent twice, to preview and to apply, so that no instance has to keep it. */
export function importRoute(imports: ImportService, idempotency: Idempotency): HttpRoute {
  return {
    method: 'post',
    path: IMPORT_PATH,
    permission: 'MANAGE_VARIANTS',
    async handle(ctx, request, response) {
      const { name, bytes } = await receiveFile(request, response, {
        limit: IMPORT_LIMIT_MB,
        read: async (name, content) => ({ name, bytes: await buffer(content) }),
      });
      const apply = typeof request.query.apply === 'string' && request.query.apply;
      const fileName = cleanText(name.slice(0, SHORT_TEXT));
      const run = async ({ db }: Context): Promise<ImportReport> =>
        imports.run(db, await readImportFile(bytes), {
          language: ctx.language,
          author: { ...authorOf(ctx, 'IMPORT'), fileName },
          apply,
        });
      if (!apply) return void response.json(await run(ctx));
      const report = await idempotency.once(ctx, {
        request: JSON.stringify(['import', apply, fileName, hash('sha256', bytes)]),
        run,
        outcomeOf: ({ applied }) => (applied ? 'DONE' : 'REFUSED'),
      });
      response.json(report);
    },
  };
}
