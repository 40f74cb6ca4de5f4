/** Each has a message `audit.action.NAME`. */
export const AUDIT_ACTIONS = [
  'ROLE_CHANGED',
  'SECOND_FACTORS_REMOVED',
  'DATA_EXPORTED',
  'CHATS_DELETED',
  'ACCOUNT_ERASED',
  'MEMBERS_READ',
  'INBOX_READ',
  'CHAT_LOGS_READ',
  'FAILED_MAIL_READ',
  'AUDIT_LOG_READ',
  'BACKUP_REQUESTED',
  'BACKUP_MADE',
  'BACKUP_RESTORED',
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];
