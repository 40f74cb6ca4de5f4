import type { Reviews } from '../../platform/db/reviews';
import type { FieldChange } from '../../platform/graphql/revision';
import { LANGUAGES, type Language } from '../../shared/languages';
import { CONTENT, type ContentKind } from '../../shared/validation/content';
import { asFormText } from '../../shared/validation/fields';
import type { Wording } from './entry.entity';

type Compared = Wording & { slug?: string; published?: boolean; reviews?: Reviews };
type Values = Record<string, unknown>;

function factsOf(entry: Compared | undefined): Values {
  const { slug, published, originalLanguage, facts } = entry ?? {};
  return { ...facts, slug, published, originalLanguage };
}

function wordsIn(entry: Compared | undefined, language: Language): Values {
  const isOriginal = entry?.originalLanguage === language;
  const review = entry?.reviews?.[language];
  return {
    ...(isOriginal ? entry.text : entry?.translations[language]?.text),
    review: review && `${review.reviewer}, ${review.reviewedOn}`,
  };
}

/** How one state of an entry differs from another, field by field, as its form would show it. */
export function changesBetween(
  kind: ContentKind,
  before: Compared | undefined,
  after: Compared,
): FieldChange[] {
  const { words, facts } = CONTENT[kind];
  const fields: Values = { ...words.fields, ...facts.fields };

  function compare(names: string[], old: Values, now: Values, language?: Language): FieldChange[] {
    const textOf = (values: Values, name: string): string | null =>
      asFormText(fields[name], values[name]) || null;
    return names
      .map((field) => ({ field, language, before: textOf(old, field), after: textOf(now, field) }))
      .filter((change) => change.before !== change.after);
  }

  const wordNames = [...Object.keys(words.fields), 'review'];
  const factNames = [...Object.keys(facts.fields), 'slug', 'originalLanguage', 'published'];
  return [
    ...LANGUAGES.flatMap((language) =>
      compare(wordNames, wordsIn(before, language), wordsIn(after, language), language),
    ),
    ...compare(factNames, factsOf(before), factsOf(after)),
  ];
}
