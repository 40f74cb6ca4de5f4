import { LEGAL_SLUGS, PAGES } from '@shared/paths';
import type { RouteObject } from 'react-router-dom';
import { page } from './page-route';

/** These are only read, and load no GraphQL client. */
export const readingPages: RouteObject[] = [
  page('home', ['home'], () => import('./pages/HomePage'), {
    title: 'home.meta.title',
    description: 'home.meta.description',
  }),
  page('guide', ['guide'], () => import('./pages/GuidePage'), {
    title: 'guide.title',
    description: 'guide.lead',
  }),
  page('schoolLetter', ['common', 'guide'], () => import('./pages/HandoutPage'), {
    title: 'handout.school.title',
    description: 'handout.school.lead',
  }),
  page('living', ['answers', 'guide'], () => import('./pages/LivingPage'), {
    title: 'living.title',
    description: 'living.lead',
  }),
  page('employerLetter', ['common', 'guide'], () => import('./pages/HandoutPage'), {
    title: 'handout.employer.title',
    description: 'handout.employer.lead',
  }),
  {
    ...page('living', ['answers'], () => import('./pages/ChapterPage'), { title: 'living.title' }),
    path: `${PAGES.living}/:slug`,
  },
  page('answers', ['answers', 'common'], () => import('./pages/AnswersPage'), {
    title: 'answers.title',
    description: 'answers.lead',
  }),
  {
    ...page('answers', ['answers'], () => import('./pages/AnswerPage'), { title: 'answers.title' }),
    path: `${PAGES.answers}/:slug`,
  },
  page('news', ['news'], () => import('./pages/NewsPage'), {
    title: 'news.title',
    description: 'news.lead',
  }),
  {
    ...page('news', ['news'], () => import('./pages/PostPage'), { title: 'news.title' }),
    path: `${PAGES.news}/:slug`,
  },
  page('search', ['answers'], () => import('./pages/SearchPage'), { title: 'search.title' }),
  page('urgent', ['answers'], () => import('./pages/UrgentPage'), {
    title: 'urgent.title',
    description: 'urgent.lead',
  }),
  page('centers', ['answers', 'common', 'home'], () => import('./pages/CentersPage'), {
    title: 'centers.page.title',
    description: 'centers.lead',
  }),
  page('research', ['common', 'research'], () => import('./pages/ResearchPage'), {
    title: 'research.title',
    description: 'research.lead',
  }),
  ...LEGAL_SLUGS.map((slug) => ({
    ...page(slug, ['legal'], async () => (await import('./pages/LegalPage')).legalPage(slug), {
      title: `${slug}.title`,
      description: `legal.about.${slug}`,
    }),
    path: `${PAGES[slug]}/:version?`,
  })),
  {
    ...page('home', [], () => import('./pages/OwnPage'), { title: 'site.name' }),
    path: ':slug',
  },
];
