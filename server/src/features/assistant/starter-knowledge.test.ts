import { translate } from '../../platform/messages';
import { LANGUAGES } from '../../shared/languages';
import { buildIndex, composeReply } from './answering';
import { readStarterKnowledge } from '../../testing/starter-knowledge';

const entries = readStarterKnowledge();
const index = buildIndex(entries);

describe('the starter knowledge', () => {
  it('has distinct slugs and a linked source for every entry', () => {
    expect(new Set(entries.map(({ slug }) => slug)).size).toBe(entries.length);
    for (const { sources } of entries) {
      expect(sources.length).toBeGreaterThan(0);
      for (const { url } of sources) expect(url).toMatch(/^https?:\/\/(?!github)/);
    }
  });

  describe.each(LANGUAGES)('in %s', (language) => {
    it.each(entries)('$slug is found by its question and leads to its related ones', (entry) => {
      const message = entry.text[language]!.question;
      const result = index.answer({ message, fallbackLanguage: 'en' });
      expect(result).toMatchObject({ kind: 'answer', language, entry: { slug: entry.slug } });
      expect(result.entry!.answer.length).toBeLessThanOrEqual(850);
      expect(composeReply(result, [], translate).markdown.length).toBeLessThanOrEqual(1200);

      expect(result.related.map(({ slug }) => slug)).toEqual(entry.related);
      const history = [{ role: 'user', content: message }];
      for (const { slug, question } of result.related) {
        const next = index.answer({ message: question, history, fallbackLanguage: 'en' });
        expect(next).toMatchObject({ kind: 'answer', entry: { slug } });
      }
    });
  });
});
