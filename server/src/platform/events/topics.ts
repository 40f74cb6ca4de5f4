import type { Permission } from '../../shared/permissions';

/** What can change, and who may hear of it. Drafts have topics of their own. */
export const TOPICS = {
  GENE_VARIANT: 'PUBLIC',
  GENE_VARIANT_DRAFT: 'MANAGE_VARIANTS',
  /** Anything that admins write: pages, the assistant's answers, settings. */
  CONTENT: 'PUBLIC',
  /** What the research pages count or date: releases, the register's size, the last check. */
  RESEARCH: 'PUBLIC',
  WATCH: 'MANAGE_WATCH',
  RESOURCE: 'READ_LIBRARY',
  RESOURCE_DRAFT: 'MANAGE_RESOURCES',
  CHAT_LOG: 'READ_CHAT_LOGS',
  EMERGENCY_NUMBER: 'PUBLIC',
  USER: 'MANAGE_USERS',
  INVITEE: 'MANAGE_USERS',
  AUDIT_ENTRY: 'READ_AUDIT_LOG',
  CONTACT_MESSAGE: 'MANAGE_INBOX',
  STUDY_REGISTER: 'MANAGE_STUDIES',
  /** Something was erased, withdrawn or revoked. */
  RETRACTION: 'MANAGE_USERS',
  OUTBOX: 'MANAGE_USERS',
  /** A mail has left the outbox, or failed to. */
  MAIL_DELIVERY: 'MANAGE_SITE',
  NEWSLETTER: 'MANAGE_NEWSLETTER',
  /** An account's role, profile or sessions. Only that account hears of it. */
  OWN_ACCOUNT: 'OWN_ACCOUNT',
  /** An account's card, requests or messages. Likewise. */
  OWN_INTRODUCTIONS: 'OWN_ACCOUNT',
} satisfies Record<string, Permission>;

export type Topic = keyof typeof TOPICS;

export const isPublic = (topic: Topic): boolean => TOPICS[topic] === 'PUBLIC';

export interface Change {
  topic: Topic;
  /** Null when anything under the topic may have changed. */
  id: string | null;
}
