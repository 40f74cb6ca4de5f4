import { buffer } from 'node:stream/consumers';
import type { HttpRoute } from '../../../platform/feature';
import { receiveFile } from '../../../platform/http/receive-file';
import { cleanText, SHORT_TEXT } from '../../../shared/validation/fields';
import { IMPORT_LIMIT_MB } from '../../../shared/validation/gene-variant';
import { IMPORT_PATH } from '../../../shared/variant-import';
import { authorOf } from '../history/revisions';
import type { ImportService } from './import.service';
import { readImportFile } from './read-file';

/** The file is sent twice, to preview and to apply, so that no instance has to keep it. */
export function importRoute(imports: ImportService): HttpRoute {
  return {
    method: 'post',
    path: IMPORT_PATH,
    permission: 'MANAGE_VARIANTS',
    async handle(ctx, request, response) {
      const { name, bytes } = await receiveFile(request, response, {
        limit: IMPORT_LIMIT_MB,
        read: async (name, content) => ({ name, bytes: await buffer(content) }),
      });
      const { apply } = request.query;
      const report = await imports.run(ctx.db, await readImportFile(bytes), {
        language: ctx.language,
        author: {
          ...authorOf(ctx, 'IMPORT'),
          fileName: cleanText(name.slice(0, SHORT_TEXT)),
        },
        apply: typeof apply === 'string' && apply,
      });
      response.json(report);
    },
  };
}
