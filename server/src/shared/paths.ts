/** Every page that the code brings, as it is spelled after the language. */
export const PAGES = {
  home: '',
  login: 'login',
  signup: 'signup',
  forgotPassword: 'forgot-password',
  resetPassword: 'reset-password',
  verifyEmail: 'verify-email',
  twoStepLogin: 'two-step-login',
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
  living: 'living',
  employerLetter: 'living/employer',
  answers: 'answers',
  search: 'search',
  urgent: 'urgent',
  centers: 'centers',
  news: 'news',
  variants: 'variants',
  research: 'research',
  researchers: 'researchers',
  dashboard: 'dashboard',
  members: 'members',
  resources: 'resources',
  family: 'family',
  diary: 'family/diary',
  takeOver: 'family/take-over',
  introductions: 'members/introductions',
  register: 'study-register',
  invitations: 'invitations',
  translate: 'translate',
  admin: 'admin',
  adminGuide: 'admin/guide',
  adminPeople: 'admin/people',
  adminIntroductions: 'admin/introductions',
  adminNews: 'admin/news',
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
  adminWatch: 'admin/watch',
  adminBackup: 'admin/backup',
  adminInbox: 'admin/inbox',
} as const;

export const LEGAL_SLUGS = ['privacy', 'terms', 'accessibility'] as const;
export type LegalSlug = (typeof LEGAL_SLUGS)[number];

/** The list of one kind of content. Answers and news have pages of their own. */
export function editorPageOf(kind: string): string {
  if (kind === 'ANSWER') return PAGES.adminKnowledge;
  if (kind === 'NEWS') return PAGES.adminNews;
  return `${PAGES.adminContent}/${kind.toLowerCase().replace('_', '-')}`;
}

export type ExportName = 'members' | 'subscribers';
export const exportPath = (name: ExportName): string => `/api/exports/${name}.csv`;

export const nextVisitPath = (personId: string): string =>
  `/api/diaries/${personId}/next-visit.ics`;

/** After the language. A name keeps its capitals, and may hold any sign. */
export const variantPath = (nameOrId: string): string =>
  `/${PAGES.variants}/${encodeURIComponent(nameOrId)}`;
