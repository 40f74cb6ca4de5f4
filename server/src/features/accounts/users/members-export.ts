import type { HttpRoute } from '../../../platform/feature';
import type { AuditLog } from '../../../platform/privacy/audit-log';
import { exportRoute } from '../../../platform/privacy/export-route';

/** Nothing of a child or of anyone's health: a file is easily passed on. */
export const membersExport = (audit: AuditLog): HttpRoute =>
  exportRoute(audit, {
    name: 'members',
    permission: 'MANAGE_USERS',
    action: 'MEMBERS_EXPORTED',
    columns: [
      'forename',
      'surname',
      'email',
      'confirmed',
      'language',
      'country',
      'city',
      'phone',
      'userType',
      'organization',
      'role',
      'joined',
    ],
    read: (db) =>
      db.query(
        `SELECT forename, surname, email, language, country, city, organization,
           to_char(email_confirmed_at AT TIME ZONE 'UTC', 'YYYY-MM-DD') AS confirmed,
           to_char(accounts.created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD') AS joined,
           phone_country_code || ' ' || phone_number AS phone,
           lower(user_type) AS "userType", lower(coalesce(role, 'USER')) AS role
         FROM accounts LEFT JOIN profiles USING (id) LEFT JOIN user_roles ON user_id = id
         ORDER BY accounts.created_at, id`,
      ),
  });
