import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import type { Preload } from '../lib/api/preload';
import { loadMessages, withMessages } from '../lib/messages';
import { languageOf, LEGAL_SLUGS, PAGES } from '../lib/paths';
import { NOT_FOUND, type PageInfo } from './page-info';
import HomePage, { loadHome } from './pages/HomePage';
import NotFoundPage from './pages/NotFoundPage';
import { CrashPage, SiteCrashPage } from './shell/CrashPage';
import { Site } from './shell/Site';

type Load = () => Promise<{ default: ComponentType; preload?: Preload }>;

const onDemand =
  (load: Load): RouteObject['lazy'] =>
  async () => ({ Component: (await withMessages('pages', load())).default });

function page(name: keyof typeof PAGES, load: Load, info: PageInfo): RouteObject {
  const preload: Preload = async (...request) => (await load()).preload?.(...request);
  const code: Load = name.startsWith('admin') ? () => withMessages('admin', load()) : load;
  return { path: PAGES[name], lazy: onDemand(code), handle: { ...info, preload } };
}

/** These talk to the API, so they come with the GraphQL client. */
const connectedPages: RouteObject[] = [
  page('login', () => import('./pages/LoginPage'), { title: 'login.title', visitorsOnly: true }),
  page('signup', () => import('./pages/SignupPage'), {
    title: 'signup.title',
    description: 'signup.lead',
    visitorsOnly: true,
  }),
  page('forgotPassword', () => import('./pages/ForgotPasswordPage'), { title: 'forgot.title' }),
  page('resetPassword', () => import('./pages/ResetPasswordPage'), { title: 'reset.title' }),
  page('setup', () => import('./pages/SetupPage'), { title: 'setup.title' }),
  page('contact', () => import('./pages/ContactPage'), {
    title: 'contact.title',
    description: 'contact.lead',
  }),
  page('newsletter', () => import('./pages/NewsletterPage'), {
    title: 'newsletter.title',
    description: 'newsletter.lead',
  }),
  page('newsletterConfirm', () => import('./pages/NewsletterConfirmPage'), {
    title: 'newsletter.confirm.title',
  }),
  page('unsubscribe', () => import('./pages/UnsubscribePage'), {
    title: 'newsletter.unsubscribe.title',
  }),
  page('guide', () => import('./pages/GuidePage'), {
    title: 'guide.title',
    description: 'guide.lead',
  }),
  page('schoolLetter', () => import('./pages/HandoutPage'), {
    title: 'handout.school.title',
    description: 'handout.school.lead',
  }),
  page('doctorSheet', () => import('./pages/HandoutPage'), {
    title: 'handout.doctor.title',
    description: 'handout.doctor.lead',
  }),
  ...LEGAL_SLUGS.map((slug) => ({
    ...page(slug, async () => (await import('./pages/LegalPage')).legalPage(slug), {
      title: `${slug}.title`,
      description: `legal.about.${slug}`,
    }),
    path: `${PAGES[slug]}/:version?`,
  })),
  page('variants', () => import('./pages/VariantsPage'), {
    title: 'variants.title',
    description: 'variantLibrary.lead',
  }),
  {
    ...page('variants', () => import('./pages/VariantPage'), {
      title: 'variants.title',
      description: 'variantLibrary.variant.lead',
    }),
    path: `${PAGES.variants}/:id`,
  },
  page('verifyEmail', () => import('./pages/VerifyEmailPage'), {
    title: 'verify.title',
    permission: 'OWN_ACCOUNT',
  }),
  page('dashboard', () => import('./pages/DashboardPage'), {
    title: 'dashboard.title',
    permission: 'OWN_ACCOUNT',
  }),
  page('members', () => import('./pages/MembersPage'), {
    title: 'members.title',
    permission: 'READ_LIBRARY',
  }),
  page('resources', () => import('./pages/LibraryPage'), {
    title: 'library.title',
    permission: 'READ_LIBRARY',
  }),
  page('register', () => import('./pages/RegisterPage'), {
    title: 'register.title',
    permission: 'OWN_ACCOUNT',
  }),
  page('invitations', () => import('./pages/InvitationsPage'), {
    title: 'invitation.title',
    permission: 'OWN_ACCOUNT',
  }),
  page('admin', () => import('./pages/AdminPage'), {
    title: 'admin.title',
    permission: 'MANAGE_USERS',
  }),
  page('adminAudit', () => import('./pages/AdminAuditPage'), {
    title: 'audit.title',
    permission: 'READ_AUDIT_LOG',
  }),
  page('adminNewsletter', () => import('./pages/AdminNewsletterPage'), {
    title: 'newsletter.title',
    permission: 'MANAGE_NEWSLETTER',
  }),
  page('adminMail', () => import('./pages/AdminMailPage'), {
    title: 'mailTest.title',
    permission: 'MANAGE_SITE',
  }),
  page('adminRegister', () => import('./pages/AdminRegisterPage'), {
    title: 'register.title',
    permission: 'MANAGE_STUDIES',
  }),
  page('adminStudies', () => import('./pages/AdminStudiesPage'), {
    title: 'studies.title',
    permission: 'MANAGE_STUDIES',
  }),
  page('adminPartners', () => import('./pages/AdminPartnersPage'), {
    title: 'partners.title',
    permission: 'MANAGE_STUDIES',
  }),
  page('adminResources', () => import('./pages/AdminResourcesPage'), {
    title: 'resources.title',
    permission: 'MANAGE_RESOURCES',
  }),
  page('adminMutations', () => import('./pages/AdminMutationsPage'), {
    title: 'variants.title',
    permission: 'MANAGE_VARIANTS',
  }),
  page('adminChatLogs', () => import('./pages/AdminChatLogsPage'), {
    title: 'chatLogs.title',
    permission: 'READ_CHAT_LOGS',
  }),
  page('adminKnowledge', () => import('./pages/AdminKnowledgePage'), {
    title: 'knowledge.title',
    permission: 'MANAGE_KNOWLEDGE',
  }),
  page('adminContent', () => import('./pages/AdminContentPage'), {
    title: 'content.title',
    permission: 'MANAGE_CONTENT',
  }),
  {
    ...page('adminContent', () => import('./pages/AdminEntriesPage'), {
      title: 'content.title',
      permission: 'MANAGE_CONTENT',
    }),
    path: `${PAGES.adminContent}/:kind`,
  },
  page('adminBackup', () => import('./pages/AdminBackupPage'), {
    title: 'backup.title',
    permission: 'DOWNLOAD_BACKUP',
  }),
  page('adminInbox', () => import('./pages/AdminInboxPage'), {
    title: 'inbox.title',
    permission: 'MANAGE_INBOX',
  }),
];

const pages: RouteObject[] = [
  {
    index: true,
    id: 'home',
    loader: loadHome,
    Component: HomePage,
    handle: { title: 'home.meta.title', description: 'home.meta.description' } satisfies PageInfo,
  },
  { lazy: onDemand(() => import('./shell/Connected')), children: connectedPages },
  {
    path: '*',
    Component: NotFoundPage,
    handle: NOT_FOUND,
  },
];

export const routes: RouteObject[] = [
  {
    path: '/:lang',
    loader: ({ request }) =>
      loadMessages(languageOf(new URL(request.url).pathname)).then(() => null),
    Component: Site,
    ErrorBoundary: SiteCrashPage,
    children: [{ ErrorBoundary: CrashPage, children: pages }],
  },
];
