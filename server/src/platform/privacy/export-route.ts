import type { EntityManager } from 'typeorm';
import type { AuditAction } from '../../shared/audit';
import { LANGUAGES } from '../../shared/languages';
import { exportPath, type ExportName } from '../../shared/paths';
import type { Permission } from '../../shared/permissions';
import { requireSession } from '../access/context';
import type { HttpRoute } from '../feature';
import { translate } from '../messages';
import { writeCsv } from '../tables';
import type { AuditLog } from './audit-log';

/** Each has a message `export.column.NAME`. */
type Column =
  | 'city'
  | 'confirmed'
  | 'country'
  | 'email'
  | 'forename'
  | 'joined'
  | 'language'
  | 'organization'
  | 'phone'
  | 'role'
  | 'subscribed'
  | 'surname'
  | 'userType';

interface Export {
  name: ExportName;
  permission: Permission;
  action: AuditAction;
  columns: Column[];
  read(db: EntityManager): Promise<Record<string, string | null>[]>;
}

/** A list of people as a spreadsheet. One that cannot be noted in the audit log is not given. */
export function exportRoute(audit: AuditLog, list: Export): HttpRoute {
  const { name, permission, action, columns } = list;
  return {
    method: 'get',
    path: exportPath(name),
    permission,
    async handle(ctx, request, response) {
      const language = LANGUAGES.find((known) => known === request.query.language) ?? ctx.language;
      const records = await ctx.db.transaction(async (transaction) => {
        const found = await list.read(transaction);
        await audit.record(transaction, {
          action,
          actorId: requireSession(ctx).accountId,
          detail: String(found.length),
        });
        return found;
      });
      const rows = [
        columns.map((column) => translate(language, `export.column.${column}`)),
        ...records.map((record) => columns.map((column) => record[column] ?? '')),
      ];
      response.set('Cache-Control', 'no-store').attachment(`${name}.csv`);
      response.send(writeCsv(rows, language === 'en' ? ',' : ';'));
    },
  };
}
