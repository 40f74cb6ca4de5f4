import type { SearchSource } from '../../platform/search/source';
import { PAGES } from '../../shared/paths';
import type { KnowledgeBase } from './knowledge-base';

/** An emergency may be typed into the search, in words that its warning does not use. */
export const warningSearch = (knowledge: KnowledgeBase): SearchSource => ({
  section: 'URGENT',
  permission: 'PUBLIC',
  find({ language }, message) {
    const { warnings } = knowledge.answer({ message, fallbackLanguage: language });
    const found = warnings.flatMap((name) => {
      const text = knowledge.warningText(name, language);
      return text
        ? { title: text.title, text: text.brief, path: `/${PAGES.urgent}#${name}`, language }
        : [];
    });
    return Promise.resolve(found);
  },
});
