import { readdir, readFile } from 'node:fs/promises';
import { readStarterFile } from '../../../platform/db/starter-sets';
import { packagePath } from '../../../platform/paths';
import { validate } from '../../../platform/validation';
import { LANGUAGES, type Language } from '../../../shared/languages';
import { LEGAL_SLUGS } from '../../../shared/paths';
import { inLanguages } from '../../../shared/translations';
import { CONTENT, CONTENT_KINDS, type ContentKind } from '../../../shared/validation/content';
import type { Wording } from '../entry.entity';

/** An entry as this release ships it. Its slug is what ties it to the same one in the last. */
export interface Shipped {
  kind: ContentKind;
  slug: string;
  wording: Wording;
}

/** Beside its facts, an item has its words under `text`, or in the Markdown files that it names. */
interface Item {
  slug: string;
  text?: Partial<Record<Language, object>>;
  markdown?: string;
}

/** By name, so that the basics come first: the first answers are offered when nothing is found. */
async function readFolder(folder: string): Promise<Item[]> {
  const names = (await readdir(packagePath('server/starter', folder))).sort();
  const files = names.filter((name) => name.endsWith('.json')).map((name) => `${folder}/${name}`);
  return (await Promise.all(files.map((file) => readStarterFile<Item[]>(file)))).flat();
}

const SOURCES: Partial<Record<ContentKind, () => Item[] | Promise<Item[]>>> = {
  ANSWER: () => readFolder('knowledge'),
  ARTICLE: () => readStarterFile('articles.json'),
  CENTER: () => readStarterFile('centers.json'),
  CHAPTER: () => readStarterFile('chapters.json'),
  FUNDING: () => readStarterFile('funding.json'),
  GUIDE_SECTION: () => readStarterFile('guide.json'),
  HANDOUT: () => readStarterFile('handouts.json'),
  HOME_FAQ: () => readStarterFile('home-faq.json'),
  HOME_PASSAGE: () => readStarterFile('home-passages.json'),
  HOME_TEXT: () => readStarterFile('home-texts.json'),
  LEGAL_PAGE: () => LEGAL_SLUGS.map((slug) => ({ slug, markdown: `legal/${slug}` })),
  MEMBER_FAQ: () => readStarterFile('member-faq.json'),
  SETTINGS: () => [{ slug: 'site' }],
  TREATMENT: () => readStarterFile('treatment.json'),
  WARNING: () => readStarterFile('warnings.json'),
};

/** A file's first line is its title. */
async function readMarkdown(name: string, language: Language): Promise<object> {
  const path = packagePath('server/starter', `${name}.${language}.md`);
  const [title = '', ...body] = (await readFile(path, 'utf8')).split(/\r?\n/);
  return { title: title.replace(/^# /, ''), body: body.join('\n') };
}

/** Cleaned as the editor would, or saving an untouched form would count as an edit. */
async function wordingOf(kind: ContentKind, item: Item): Promise<Wording> {
  const { words, facts } = CONTENT[kind];
  const texts: Item['text'] = {};
  for (const language of LANGUAGES) {
    const { markdown, text } = item;
    const given = markdown
      ? { ...text?.[language], ...(await readMarkdown(markdown, language)) }
      : text?.[language];
    if (given) texts[language] = validate(words, given);
  }
  // Not validated: the funding figures come without the date that an admin must give.
  const cast = facts.cast(item, { stripUnknown: true, assert: false });
  return { ...inLanguages('en', texts), facts: cast };
}

export async function readShippedEntries(): Promise<Shipped[]> {
  const shipped: Shipped[] = [];
  for (const kind of CONTENT_KINDS) {
    for (const item of (await SOURCES[kind]?.()) ?? []) {
      shipped.push({ kind, slug: item.slug, wording: await wordingOf(kind, item) });
    }
  }
  return shipped;
}
