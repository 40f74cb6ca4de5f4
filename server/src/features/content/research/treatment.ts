// Where treatment stands is written once. Other texts quote it, and get its words as they are read.
import type { EntityManager } from 'typeorm';
import { dayOf } from '../../../platform/clock';
import { reviewOf } from '../../../platform/db/reviews';
import { translate } from '../../../platform/messages';
import { InputError } from '../../../platform/validation';
import { LANGUAGES, LOCALES, type Language } from '../../../shared/languages';
import { escapeMarkdown } from '../../../shared/markdown';
import { TREATMENT } from '../../../shared/research';
import { localize, proseOf, textIn } from '../../../shared/translations';
import {
  CONTENT,
  type ContentKind,
  type FactsOf,
  type WordsOf,
} from '../../../shared/validation/content';
import { markdownOf } from '../../../shared/validation/markdown';
import { ContentEntryRecord, type Wording } from '../entry.entity';
import { Source } from '../pages/pages.types';

type Entry = ContentEntryRecord;
type Words = Record<string, unknown>;

/** A post or a legal version must go on saying what it said on its day. */
const NEVER_QUOTING: ContentKind[] = ['NEWS', 'LEGAL_PAGE', 'TREATMENT'];

const quotingFields = (words: object): string[] =>
  Object.entries(proseOf(words)).flatMap(([name, text]) => (text.includes(TREATMENT) ? name : []));

/** A translation in words of its own would go on saying them after the statement had changed. */
export function checkQuoting(entry: Entry): void {
  const quoting = quotingFields(entry.text);
  for (const language of LANGUAGES) {
    const text = textIn(entry, language);
    if (!text) continue;
    const own = quotingFields(text);
    const fieldOf = (name: string): string =>
      language === entry.originalLanguage ? name : `${language}.${name}`;
    const misplaced = own.find(
      (name) => NEVER_QUOTING.includes(entry.kind) || ['title', 'question'].includes(name),
    );
    if (misplaced)
      throw new InputError({ code: 'TREATMENT_NOT_ALLOWED', field: fieldOf(misplaced) });
    const lacking = quoting.find((name) => !own.includes(name));
    if (lacking)
      throw new InputError({
        code: 'TREATMENT_NOT_QUOTED',
        field: fieldOf(lacking),
        values: { placeholder: TREATMENT },
      });
  }
}

/** Never without its date. */
export function datedStatement(statement: Wording, wanted: Language): string {
  const { language, ...words } = localize(statement, wanted);
  const { checkedOn } = statement.facts as FactsOf<'TREATMENT'>;
  const [, hasMonth, hasDay] = checkedOn.split('-');
  const date = new Date(checkedOn).toLocaleDateString(LOCALES[language], {
    year: 'numeric',
    month: hasMonth ? 'long' : undefined,
    day: hasDay ? 'numeric' : undefined,
    timeZone: 'UTC',
  });
  const text = (words as WordsOf<'TREATMENT'>).statement.replace(/\.$/, '');
  return translate(language, 'treatment.dated', { text, date });
}

function quoted(entry: Entry, statement: Entry, dated: Map<Language, string>): Entry {
  const schemas: Words = CONTENT[entry.kind].words.fields;
  function fill(words: object, language: Language): object {
    const quote = dated.get(language)!;
    const filled = quotingFields(words).map((name) => [
      name,
      proseOf(words)[name]!.replaceAll(TREATMENT, () =>
        markdownOf(schemas[name]) ? escapeMarkdown(quote) : quote,
      ),
    ]);
    return { ...words, ...(Object.fromEntries(filled) as Words) };
  }

  const { originalLanguage } = entry;
  const [translations, reviews] = [{ ...entry.translations }, { ...entry.reviews }];
  for (const language of LANGUAGES) {
    const [translation, review] = [translations[language], reviews[language]];
    if (translation) {
      translations[language] = {
        text: fill(translation.text, language),
        madeFrom: fill(translation.madeFrom, originalLanguage),
      };
    }
    // Otherwise it lapses, as the reader now gets words that nobody has reviewed.
    if (review && reviewOf(statement, language))
      reviews[language] = { ...review, text: fill(review.text, language) };
  }

  const { sources } = entry.facts as { sources?: Source[] };
  const added = (statement.facts as FactsOf<'TREATMENT'>).sources.filter(
    ({ url }) => !sources?.some((own) => own.url === url),
  );
  return {
    ...{ ...entry, translations, reviews },
    text: fill(entry.text, originalLanguage),
    facts: sources ? { ...entry.facts, sources: [...sources, ...added] } : entry.facts,
  };
}

/** The entries as readers get them. */
export async function withTreatment(db: EntityManager, entries: Entry[]): Promise<Entry[]> {
  const quotes = ({ text, translations }: Entry): boolean =>
    [text, ...Object.values(translations).map((it) => it.text)].some(
      (words) => quotingFields(words).length > 0,
    );
  const statement =
    entries.some(quotes) && (await db.findOneBy(ContentEntryRecord, { kind: 'TREATMENT' }));
  if (!statement) return entries;
  const dated = new Map(
    LANGUAGES.map((language) => [language, datedStatement(statement, language)]),
  );
  return entries.map((entry) => (quotes(entry) ? quoted(entry, statement, dated) : entry));
}

/** What is built from entries is out of date when this changes, as well as when they do. */
export async function treatmentVersion(db: EntityManager): Promise<number> {
  return (await db.maximum(ContentEntryRecord, 'version', { kind: 'TREATMENT' })) ?? 0;
}

/** The facts to save. New words under the old date would say that they were true back then. */
export function redated(
  before: Entry,
  after: Wording,
  input: { meaningChanged?: unknown },
  now: Date,
): object {
  if (before.kind !== 'TREATMENT' || input.meaningChanged === false) return after.facts;
  const wordsOf = (wording: Wording): string =>
    (localize(wording, after.originalLanguage) as Partial<WordsOf<'TREATMENT'>>).statement!;
  const dateOf = ({ facts }: Wording): string => (facts as FactsOf<'TREATMENT'>).checkedOn;
  const isStale = wordsOf(before) !== wordsOf(after) && dateOf(before) === dateOf(after);
  return isStale ? { ...after.facts, checkedOn: dayOf(now) } : after.facts;
}
