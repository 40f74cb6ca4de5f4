import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { AnyObjectSchema } from 'yup';
import { firstVersion } from '../../platform/db/records';
import { readStarterFile, type StarterSet } from '../../platform/db/starter-sets';
import { inLanguages } from '../../shared/translations';
import { packagePath } from '../../platform/paths';
import { validate } from '../../platform/validation';
import { LANGUAGES, type Language } from '../../shared/languages';
import { CONTENT, type ContentKind } from '../../shared/validation/content';
import { ContentEntryRecord } from './entry.entity';
import { publishLegalVersion } from './legal/legal.service';

const LEGAL_PAGES = ['privacy', 'terms', 'accessibility'];

/** Beside its facts, an entry has its words under `text`, or names the Markdown files that do. */
interface StarterEntry {
  slug?: string;
  text?: Partial<Record<Language, object>>;
  markdown?: string;
}

const markdownPath = (name: string, language: Language): string =>
  packagePath('server/starter', `${name}.${language}.md`);

/** A file's first line is its title. */
async function readMarkdown(name: string, language: Language): Promise<object | undefined> {
  const path = markdownPath(name, language);
  if (!existsSync(path)) return undefined;
  const [title = '', ...body] = (await readFile(path, 'utf8')).split(/\r?\n/);
  return { title: title.replace(/^# /, ''), body: body.join('\n') };
}

/** Cleaned as the editor would, or saving an untouched form would outdate the translations. */
async function textsOf(
  words: AnyObjectSchema,
  { text, markdown }: StarterEntry,
): Promise<{ en: object }> {
  const texts: { en: object } & StarterEntry['text'] = { en: {} };
  for (const language of LANGUAGES) {
    const given = markdown ? await readMarkdown(markdown, language) : text?.[language];
    if (given) texts[language] = validate(words, given) as object;
  }
  return texts;
}

/** `source` is a file of `server/starter`, or the entries themselves. */
export function contentStarterSet(
  name: string,
  kind: ContentKind,
  source: string | StarterEntry[],
): StarterSet {
  const { words, facts } = CONTENT[kind];
  return {
    name,
    async load(transaction, now) {
      const entries =
        typeof source === 'string' ? await readStarterFile<StarterEntry[]>(source) : source;
      let position = await transaction.maximum(ContentEntryRecord, 'position', { kind });
      const rows = [];
      for (const entry of entries) {
        const texts = await textsOf(words, entry);
        position = (position ?? 0) + 1;
        rows.push({
          ...firstVersion(now),
          kind,
          slug: entry.slug ?? null,
          position,
          published: true,
          facts: facts.cast(entry, { stripUnknown: true, assert: false }),
          ...inLanguages('en', texts),
          reviews: {},
        });
      }
      await transaction.insert(ContentEntryRecord, rows);
      if (kind === 'LEGAL_PAGE')
        for (const row of rows) await publishLegalVersion(transaction, row);
    },
  };
}

export function contentStarterSets(): StarterSet[] {
  const legalPages = LEGAL_PAGES.map((slug) => ({ slug, markdown: `legal/${slug}` }))
    .filter(({ markdown }) => existsSync(markdownPath(markdown, 'en')))
    .map((page) => contentStarterSet(`${page.slug}-1`, 'LEGAL_PAGE', [page]));
  return [
    ...legalPages,
    contentStarterSet('settings-1', 'SETTINGS', [{ slug: 'site' }]),
    contentStarterSet('funding-1', 'FUNDING', 'funding.json'),
    contentStarterSet('home-passages-1', 'HOME_PASSAGE', 'home-passages.json'),
    contentStarterSet('home-faq-1', 'HOME_FAQ', 'home-faq.json'),
    contentStarterSet('member-faq-1', 'MEMBER_FAQ', 'member-faq.json'),
    contentStarterSet('guide-1', 'GUIDE_SECTION', 'guide.json'),
    contentStarterSet('handouts-1', 'HANDOUT', 'handouts.json'),
  ];
}
