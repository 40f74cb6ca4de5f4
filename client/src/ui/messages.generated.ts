// Written by `npm run generate`.
export const MESSAGE_FILES = {
  'account': {
    en: () => import('@locales/en/account.json'),
    ru: () => import('@locales/ru/account.json'),
    pt: () => import('@locales/pt/account.json'),
  },
  'admin': {
    en: () => import('@locales/en/admin.json'),
    ru: () => import('@locales/ru/admin.json'),
    pt: () => import('@locales/pt/admin.json'),
  },
  'affected-people': {
    en: () => import('@locales/en/affected-people.json'),
    ru: () => import('@locales/ru/affected-people.json'),
    pt: () => import('@locales/pt/affected-people.json'),
  },
  'answers': {
    en: () => import('@locales/en/answers.json'),
    ru: () => import('@locales/ru/answers.json'),
    pt: () => import('@locales/pt/answers.json'),
  },
  'assistant': {
    en: () => import('@locales/en/assistant.json'),
    ru: () => import('@locales/ru/assistant.json'),
    pt: () => import('@locales/pt/assistant.json'),
  },
  'backup': {
    en: () => import('@locales/en/backup.json'),
    ru: () => import('@locales/ru/backup.json'),
    pt: () => import('@locales/pt/backup.json'),
  },
  'chat': {
    en: () => import('@locales/en/chat.json'),
    ru: () => import('@locales/ru/chat.json'),
    pt: () => import('@locales/pt/chat.json'),
  },
  'common': {
    en: () => import('@locales/en/common.json'),
    ru: () => import('@locales/ru/common.json'),
    pt: () => import('@locales/pt/common.json'),
  },
  'contact': {
    en: () => import('@locales/en/contact.json'),
    ru: () => import('@locales/ru/contact.json'),
    pt: () => import('@locales/pt/contact.json'),
  },
  'content': {
    en: () => import('@locales/en/content.json'),
    ru: () => import('@locales/ru/content.json'),
    pt: () => import('@locales/pt/content.json'),
  },
  'dashboard': {
    en: () => import('@locales/en/dashboard.json'),
    ru: () => import('@locales/ru/dashboard.json'),
    pt: () => import('@locales/pt/dashboard.json'),
  },
  'diary': {
    en: () => import('@locales/en/diary.json'),
    ru: () => import('@locales/ru/diary.json'),
    pt: () => import('@locales/pt/diary.json'),
  },
  'errors': {
    en: () => import('@locales/en/errors.json'),
    ru: () => import('@locales/ru/errors.json'),
    pt: () => import('@locales/pt/errors.json'),
  },
  'guide': {
    en: () => import('@locales/en/guide.json'),
    ru: () => import('@locales/ru/guide.json'),
    pt: () => import('@locales/pt/guide.json'),
  },
  'home': {
    en: () => import('@locales/en/home.json'),
    ru: () => import('@locales/ru/home.json'),
    pt: () => import('@locales/pt/home.json'),
  },
  'introductions': {
    en: () => import('@locales/en/introductions.json'),
    ru: () => import('@locales/ru/introductions.json'),
    pt: () => import('@locales/pt/introductions.json'),
  },
  'launch': {
    en: () => import('@locales/en/launch.json'),
    ru: () => import('@locales/ru/launch.json'),
    pt: () => import('@locales/pt/launch.json'),
  },
  'legal': {
    en: () => import('@locales/en/legal.json'),
    ru: () => import('@locales/ru/legal.json'),
    pt: () => import('@locales/pt/legal.json'),
  },
  'members': {
    en: () => import('@locales/en/members.json'),
    ru: () => import('@locales/ru/members.json'),
    pt: () => import('@locales/pt/members.json'),
  },
  'news': {
    en: () => import('@locales/en/news.json'),
    ru: () => import('@locales/ru/news.json'),
    pt: () => import('@locales/pt/news.json'),
  },
  'newsletter': {
    en: () => import('@locales/en/newsletter.json'),
    ru: () => import('@locales/ru/newsletter.json'),
    pt: () => import('@locales/pt/newsletter.json'),
  },
  'people': {
    en: () => import('@locales/en/people.json'),
    ru: () => import('@locales/ru/people.json'),
    pt: () => import('@locales/pt/people.json'),
  },
  'privacy': {
    en: () => import('@locales/en/privacy.json'),
    ru: () => import('@locales/ru/privacy.json'),
    pt: () => import('@locales/pt/privacy.json'),
  },
  'report': {
    en: () => import('@locales/en/report.json'),
    ru: () => import('@locales/ru/report.json'),
    pt: () => import('@locales/pt/report.json'),
  },
  'research': {
    en: () => import('@locales/en/research.json'),
    ru: () => import('@locales/ru/research.json'),
    pt: () => import('@locales/pt/research.json'),
  },
  'researchers': {
    en: () => import('@locales/en/researchers.json'),
    ru: () => import('@locales/ru/researchers.json'),
    pt: () => import('@locales/pt/researchers.json'),
  },
  'resources': {
    en: () => import('@locales/en/resources.json'),
    ru: () => import('@locales/ru/resources.json'),
    pt: () => import('@locales/pt/resources.json'),
  },
  'shell': {
    en: () => import('@locales/en/shell.json'),
    ru: () => import('@locales/ru/shell.json'),
    pt: () => import('@locales/pt/shell.json'),
  },
  'study': {
    en: () => import('@locales/en/study.json'),
    ru: () => import('@locales/ru/study.json'),
    pt: () => import('@locales/pt/study.json'),
  },
  'users': {
    en: () => import('@locales/en/users.json'),
    ru: () => import('@locales/ru/users.json'),
    pt: () => import('@locales/pt/users.json'),
  },
  'variant-library': {
    en: () => import('@locales/en/variant-library.json'),
    ru: () => import('@locales/ru/variant-library.json'),
    pt: () => import('@locales/pt/variant-library.json'),
  },
  'variant-terms': {
    en: () => import('@locales/en/variant-terms.json'),
    ru: () => import('@locales/ru/variant-terms.json'),
    pt: () => import('@locales/pt/variant-terms.json'),
  },
  'variants': {
    en: () => import('@locales/en/variants.json'),
    ru: () => import('@locales/ru/variants.json'),
    pt: () => import('@locales/pt/variants.json'),
  },
  'watch': {
    en: () => import('@locales/en/watch.json'),
    ru: () => import('@locales/ru/watch.json'),
    pt: () => import('@locales/pt/watch.json'),
  },
};
