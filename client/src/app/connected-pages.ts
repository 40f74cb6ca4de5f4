import { PAGES } from '@shared/paths';
import type { RouteObject } from 'react-router-dom';
import { page } from './page-route';

/** These talk to the API, so they come with the GraphQL client. */
export const connectedPages: RouteObject[] = [
  page('login', ['account'], () => import('./pages/LoginPage'), {
    title: 'login.title',
    visitorsOnly: true,
  }),
  page('signup', ['account'], () => import('./pages/SignupPage'), {
    title: 'signup.title',
    description: 'signup.lead',
    visitorsOnly: true,
  }),
  page('forgotPassword', ['account'], () => import('./pages/ForgotPasswordPage'), {
    title: 'forgot.title',
  }),
  page('resetPassword', ['account'], () => import('./pages/ResetPasswordPage'), {
    title: 'reset.title',
  }),
  page('setup', ['account'], () => import('./pages/SetupPage'), { title: 'setup.title' }),
  page('contact', ['contact'], () => import('./pages/ContactPage'), {
    title: 'contact.title',
    description: 'contact.lead',
  }),
  page('newsletter', ['newsletter'], () => import('./pages/NewsletterPage'), {
    title: 'newsletter.title',
    description: 'newsletter.lead',
  }),
  page('newsletterConfirm', ['newsletter'], () => import('./pages/NewsletterConfirmPage'), {
    title: 'newsletter.confirm.title',
  }),
  page('unsubscribe', ['newsletter'], () => import('./pages/UnsubscribePage'), {
    title: 'newsletter.unsubscribe.title',
  }),
  page('doctorSheet', ['diary', 'guide'], () => import('./pages/DoctorSheetPage'), {
    title: 'handout.doctor.title',
    description: 'handout.doctor.lead',
  }),
  page(
    'researchers',
    ['contact', 'researchers', 'variant-library', 'variant-terms'],
    () => import('./pages/ResearchersPage'),
    { title: 'researchers.title', description: 'researchers.lead' },
  ),
  page(
    'variants',
    ['affected-people', 'report', 'variant-library', 'variant-terms'],
    () => import('./pages/VariantsPage'),
    {
      title: 'variants.title',
      description: 'variantLibrary.lead',
    },
  ),
  {
    ...page('variants', ['variant-library', 'variant-terms'], () => import('./pages/VariantPage'), {
      title: 'variants.title',
      description: 'variantLibrary.variant.lead',
    }),
    path: `${PAGES.variants}/:id`,
  },
  page('verifyEmail', ['account'], () => import('./pages/VerifyEmailPage'), {
    title: 'verify.title',
    permission: 'OWN_ACCOUNT',
  }),
  page('twoStepLogin', ['account'], () => import('./pages/TwoStepLoginPage'), {
    title: 'staffFactor.title',
    permission: 'OWN_ACCOUNT',
  }),
  page('dashboard', ['account', 'dashboard', 'privacy'], () => import('./pages/DashboardPage'), {
    title: 'dashboard.title',
    permission: 'OWN_ACCOUNT',
  }),
  page('members', ['chat', 'home', 'members', 'resources'], () => import('./pages/MembersPage'), {
    title: 'members.title',
    permission: 'READ_LIBRARY',
  }),
  page('resources', ['resources'], () => import('./pages/LibraryPage'), {
    title: 'library.title',
    permission: 'READ_LIBRARY',
  }),
  page(
    'family',
    ['affected-people', 'report', 'variant-library', 'variant-terms'],
    () => import('./pages/FamilyPage'),
    {
      title: 'family.title',
      permission: 'OWN_ACCOUNT',
    },
  ),
  page('diary', ['diary'], () => import('./pages/DiaryPage'), {
    title: 'diary.title',
    permission: 'OWN_ACCOUNT',
  }),
  page('takeOver', ['affected-people'], () => import('./pages/TakeOverPage'), {
    title: 'takeOver.title',
  }),
  page('introductions', ['introductions'], () => import('./pages/IntroductionsPage'), {
    title: 'meeting.title',
    permission: 'OWN_ACCOUNT',
  }),
  {
    ...page('introductions', ['introductions'], () => import('./pages/ConversationPage'), {
      title: 'talk.title',
      permission: 'OWN_ACCOUNT',
    }),
    path: `${PAGES.introductions}/:id`,
  },
  page(
    'adminIntroductions',
    ['admin', 'introductions'],
    () => import('./pages/AdminIntroductionsPage'),
    { title: 'review.title', permission: 'MANAGE_INTRODUCTIONS' },
  ),
  page('register', ['affected-people', 'report', 'study'], () => import('./pages/RegisterPage'), {
    title: 'register.title',
    permission: 'OWN_ACCOUNT',
  }),
  page('invitations', ['study'], () => import('./pages/InvitationsPage'), {
    title: 'invitation.title',
    permission: 'OWN_ACCOUNT',
  }),
  page('admin', ['admin', 'launch', 'users'], () => import('./pages/AdminPage'), {
    title: 'admin.title',
    permission: 'MANAGE_USERS',
  }),
  page('translate', ['admin', 'content', 'research'], () => import('./pages/TranslatePage'), {
    title: 'translate.title',
    permission: 'TRANSLATE',
  }),
  page('adminGuide', ['admin'], () => import('./pages/AdminGuidePage'), {
    title: 'adminGuide.title',
    permission: 'MANAGE_SITE',
  }),
  page('adminPeople', ['admin', 'people'], () => import('./pages/AdminPeoplePage'), {
    title: 'people.title',
    permission: 'MANAGE_USERS',
  }),
  page(
    'adminNews',
    ['admin', 'content', 'newsletter', 'research'],
    () => import('./pages/AdminNewsPage'),
    {
      title: 'news.title',
      permission: 'MANAGE_CONTENT',
    },
  ),
  page('adminAudit', ['admin', 'privacy'], () => import('./pages/AdminAuditPage'), {
    title: 'audit.title',
    permission: 'READ_AUDIT_LOG',
  }),
  page('adminNewsletter', ['admin', 'newsletter'], () => import('./pages/AdminNewsletterPage'), {
    title: 'newsletter.title',
    permission: 'MANAGE_NEWSLETTER',
  }),
  page('adminMail', ['admin', 'launch'], () => import('./pages/AdminMailPage'), {
    title: 'mailTest.title',
    permission: 'MANAGE_SITE',
  }),
  page('adminRegister', ['admin', 'study'], () => import('./pages/AdminRegisterPage'), {
    title: 'register.title',
    permission: 'MANAGE_STUDIES',
  }),
  page('adminStudies', ['admin', 'study'], () => import('./pages/AdminStudiesPage'), {
    title: 'studies.title',
    permission: 'MANAGE_STUDIES',
  }),
  page(
    'adminPartners',
    ['admin', 'study', 'variant-terms'],
    () => import('./pages/AdminPartnersPage'),
    {
      title: 'partners.title',
      permission: 'MANAGE_STUDIES',
    },
  ),
  page('adminResources', ['admin', 'resources'], () => import('./pages/AdminResourcesPage'), {
    title: 'resources.title',
    permission: 'MANAGE_RESOURCES',
  }),
  page(
    'adminMutations',
    ['admin', 'researchers', 'variant-terms', 'variants'],
    () => import('./pages/AdminMutationsPage'),
    {
      title: 'variants.title',
      permission: 'MANAGE_VARIANTS',
    },
  ),
  page(
    'adminChatLogs',
    ['admin', 'assistant', 'chat', 'content', 'research'],
    () => import('./pages/AdminChatLogsPage'),
    {
      title: 'chatLogs.title',
      permission: 'READ_CHAT_LOGS',
    },
  ),
  page(
    'adminKnowledge',
    ['admin', 'assistant', 'content', 'research'],
    () => import('./pages/AdminKnowledgePage'),
    {
      title: 'knowledge.title',
      permission: 'MANAGE_KNOWLEDGE',
    },
  ),
  page('adminContent', ['admin', 'content'], () => import('./pages/AdminContentPage'), {
    title: 'content.title',
    permission: 'MANAGE_CONTENT',
  }),
  {
    ...page(
      'adminContent',
      ['admin', 'content', 'guide', 'home', 'research'],
      () => import('./pages/AdminEntriesPage'),
      {
        title: 'content.title',
        permission: 'MANAGE_CONTENT',
      },
    ),
    path: `${PAGES.adminContent}/:kind`,
  },
  page(
    'adminWatch',
    ['admin', 'content', 'research', 'variant-terms', 'watch'],
    () => import('./pages/AdminWatchPage'),
    { title: 'watch.title', permission: 'MANAGE_WATCH' },
  ),
  page('adminBackup', ['admin', 'backup'], () => import('./pages/AdminBackupPage'), {
    title: 'backup.title',
    permission: 'DOWNLOAD_BACKUP',
  }),
  page('adminInbox', ['admin', 'contact'], () => import('./pages/AdminInboxPage'), {
    title: 'inbox.title',
    permission: 'MANAGE_INBOX',
  }),
];
