import { hash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { requireSession, type Context } from '../../../platform/access/context';
import type { HttpRoute, Platform } from '../../../platform/feature';
import { receiveFile } from '../../../platform/http/receive-file';
import {
  PEOPLE_IMPORT_PATH,
  PEOPLE_LIMITS,
  type PeopleReport,
} from '../../../shared/people-import';
import type { PeopleImport } from './import.service';
import { readPeople } from './read-people';

/** The file is sent twice, to preview and to apply, so that it is never kept. */
export function importRoute({ audit, idempotency }: Platform, imports: PeopleImport): HttpRoute {
  return {
    method: 'post',
    path: PEOPLE_IMPORT_PATH,
    permission: 'MANAGE_USERS',
    async handle(ctx, request, response) {
      const bytes = await receiveFile(request, response, {
        limit: PEOPLE_LIMITS.megabytes,
        read: (_name, content) => buffer(content),
      });
      const file = await readPeople(bytes);
      // The report says who is a member.
      await audit.recordRead(ctx, 'MEMBERS_READ');
      const apply = request.query.apply === 'true';
      const run = ({ db }: Context): Promise<PeopleReport> =>
        imports.run(db, file, {
          language: ctx.language,
          actorId: requireSession(ctx).accountId,
          apply,
        });
      const once = { request: `people ${hash('sha256', bytes)}`, run };
      response.json(await (apply ? idempotency.once(ctx, once) : run(ctx)));
    },
  };
}
