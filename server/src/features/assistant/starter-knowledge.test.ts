import { LANGUAGES } from '../../shared/languages';
import { composeBody, KnowledgeIndex } from './answering';
import { readStarterKnowledge } from '../../testing/starter-knowledge';

const entries = readStarterKnowledge();
const index = new KnowledgeIndex(entries);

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
      expect(composeBody(result).length).toBeLessThanOrEqual(1200);

      expect(result.warnings).toEqual([]);
      // A general answer leads to its versions for the reader's countries first.
      const isVersion = (slug) =>
        entries.some((one) => one.slug === slug && one.generalAnswer === entry.slug);
      const next = result.related.map(({ slug }) => slug).filter((slug) => !isVersion(slug));
      expect(next).toEqual(entry.related.filter((slug) => !isVersion(slug)).slice(0, next.length));
      expect(result.related).not.toEqual([]);
      const history = [{ role: 'user', content: message }];
      for (const { slug, question } of result.related) {
        const asked = index.answer({ message: question, history, fallbackLanguage: 'en' });
        expect(asked).toMatchObject({ kind: 'answer', entry: { slug } });
      }
    });
  });
});
