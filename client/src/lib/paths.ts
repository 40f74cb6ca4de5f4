import { DEFAULT_LANGUAGE, parseLanguage, type Language } from '@shared/languages';
import { useLocation } from 'react-router-dom';

/** Every page, as it is spelled after the language. */
export const PAGES = {
  home: '',
  login: 'login',
  signup: 'signup',
  forgotPassword: 'forgot-password',
  resetPassword: 'reset-password',
  verifyEmail: 'verify-email',
  setup: 'setup',
  contact: 'contact',
  newsletter: 'newsletter',
  newsletterConfirm: 'newsletter/confirm',
  unsubscribe: 'newsletter/unsubscribe',
  privacy: 'privacy',
  terms: 'terms',
  accessibility: 'accessibility',
  guide: 'guide',
  schoolLetter: 'guide/school',
  doctorSheet: 'guide/doctor',
  variants: 'variants',
  dashboard: 'dashboard',
  members: 'members',
  resources: 'resources',
  family: 'family',
  register: 'study-register',
  invitations: 'invitations',
  admin: 'admin',
  adminAudit: 'admin/audit',
  adminNewsletter: 'admin/newsletter',
  adminMail: 'admin/mail',
  adminRegister: 'admin/register',
  adminStudies: 'admin/studies',
  adminPartners: 'admin/partners',
  adminResources: 'admin/resources',
  adminMutations: 'admin/mutations',
  adminChatLogs: 'admin/chat-logs',
  adminKnowledge: 'admin/knowledge',
  adminContent: 'admin/content',
  adminBackup: 'admin/backup',
  adminInbox: 'admin/inbox',
} as const;

export const LEGAL_SLUGS = ['privacy', 'terms', 'accessibility'] as const;
export type LegalSlug = (typeof LEGAL_SLUGS)[number];

export type Paths = Record<keyof typeof PAGES, string>;

export function pathsIn(language: Language): Paths {
  const entries = Object.entries(PAGES).map(([name, page]) => [
    name,
    page ? `/${language}/${page}` : `/${language}`,
  ]);
  return Object.fromEntries(entries) as Paths;
}

export function languageOf(pathname: string): Language {
  return parseLanguage(pathname.split('/')[1]) ?? DEFAULT_LANGUAGE;
}

/** What follows the language: the same for a page in all three. */
export function pageOf(path: string): string {
  return path.replace(/^\/[^/?#]*/, '');
}

export const useLanguage = (): Language => languageOf(useLocation().pathname);

export const usePaths = (): Paths => pathsIn(useLanguage());

/** The token of a mailed or printed link. It travels after `#`, so that no log sees it. */
export function useLinkToken(): string {
  return new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';
}
