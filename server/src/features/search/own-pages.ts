import { translate } from '../../platform/messages';
import type { SearchSource } from '../../platform/search/source';
import { TextIndex } from '../../platform/search/text-index';
import { PAGES } from '../../shared/paths';

/** The pages that the code brings, with the messages that head them. */
const HEADINGS = [
  ['urgent', 'urgent.title', 'urgent.lead'],
  ['guide', 'guide.title', 'guide.lead'],
  ['living', 'living.title', 'living.lead'],
  ['answers', 'answers.title', 'answers.lead'],
  ['centers', 'centers.page.title', 'centers.lead'],
  ['variants', 'variants.title', 'variantLibrary.lead'],
  ['research', 'research.title', 'research.lead'],
  ['researchers', 'researchers.title', 'researchers.lead'],
  ['contact', 'contact.title', 'contact.lead'],
  ['newsletter', 'newsletter.title', 'newsletter.lead'],
  ['signup', 'signup.title', 'signup.lead'],
] as const;

const pages = HEADINGS.map(([id, title, lead]) => ({ id, title, lead, version: 1 }));

/** Found by their titles alone, as they stand ahead of every other result. */
export function ownPages(): SearchSource {
  const index = new TextIndex<(typeof pages)[number]>({
    versions: () => Promise.resolve(pages),
    load: (_db, ids) => Promise.resolve(pages.filter(({ id }) => ids.includes(id))),
    wordsOf: ({ title }, language) => ({
      title: translate(language, title),
      keywords: [],
      text: '',
    }),
  });
  return {
    section: 'PAGES',
    permission: 'PUBLIC',
    async find({ db, language }, text) {
      return (await index.find(db, text, language)).map(({ id, title, lead }) => ({
        title: translate(language, title),
        text: translate(language, lead),
        path: `/${PAGES[id]}`,
        language,
      }));
    },
  };
}
