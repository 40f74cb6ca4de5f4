export const ROLES = ['USER', 'MODERATOR', 'ADMIN'] as const;
export type Role = (typeof ROLES)[number];

/** A partner is a visitor who sends a live API key. A translator has one of the roles as well. */
type Caller = Role | 'VISITOR' | 'PARTNER' | 'TRANSLATOR';

/** Who may do what. Every GraphQL operation and HTTP route names one row of this table. */
const GRANTS = {
  PUBLIC: ['VISITOR', 'USER', 'MODERATOR', 'ADMIN'],
  OWN_ACCOUNT: ['USER', 'MODERATOR', 'ADMIN'],
  READ_LIBRARY: ['USER', 'MODERATOR', 'ADMIN'],
  READ_CHAT_LOGS: ['MODERATOR', 'ADMIN'],
  MANAGE_KNOWLEDGE: ['MODERATOR', 'ADMIN'],
  TRANSLATE: ['TRANSLATOR', 'ADMIN'],
  MANAGE_EMERGENCY_NUMBERS: ['ADMIN'],
  MANAGE_USERS: ['ADMIN'],
  READ_AUDIT_LOG: ['ADMIN'],
  MANAGE_CONTENT: ['ADMIN'],
  DOWNLOAD_BACKUP: ['ADMIN'],
  MANAGE_NEWSLETTER: ['ADMIN'],
  MANAGE_SITE: ['ADMIN'],
  MANAGE_RESOURCES: ['ADMIN'],
  MANAGE_STUDIES: ['ADMIN'],
  READ_REGISTER_COUNTS: ['PARTNER', 'ADMIN'],
  MANAGE_VARIANTS: ['ADMIN'],
  MANAGE_WATCH: ['ADMIN'],
  MANAGE_INBOX: ['ADMIN'],
  MANAGE_INTRODUCTIONS: ['ADMIN'],
} satisfies Record<string, Caller[]>;

export type Permission = keyof typeof GRANTS;
export const PERMISSIONS = Object.keys(GRANTS) as Permission[];

export function isGranted(role: Caller, permission: Permission): boolean {
  return (GRANTS[permission] as string[]).includes(role);
}
