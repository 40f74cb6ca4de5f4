import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../shared/languages';
import type { ReviewValues } from '../../shared/validation/translations';
import { InputError } from '../validation';

/** Who reviewed a record in each language. Each remembers what was read, so an edit lapses it. */
export type Reviews = Partial<
  Record<Language, { reviewer: string; reviewedOn: string; text: object }>
>;

/** What readers of a language are shown today, if there is a text in that language. */
export type CurrentText = (language: Language) => object | undefined;

export interface ReviewState {
  language: Language;
  reviewer: string;
  reviewedOn: string;
  holds: boolean;
}

export function reviewStates(reviews: Reviews, current: CurrentText): ReviewState[] {
  return LANGUAGES.flatMap((language) => {
    const review = reviews[language];
    if (!review) return [];
    const { text, ...by } = review;
    return { ...by, language, holds: isDeepStrictEqual(text, current(language)) };
  });
}

/** The review to tell a reader of: that of her text, or else that of its English original. */
export function reviewFor(
  reviews: Reviews,
  current: CurrentText,
  language: Language,
): ReviewState | null {
  const holding = reviewStates(reviews, current).filter(({ holds }) => holds);
  const of = (wanted: Language): ReviewState | undefined =>
    holding.find((review) => review.language === wanted);
  return of(language) ?? of(DEFAULT_LANGUAGE) ?? null;
}

/** Adds a review to those of other languages. Null withdraws them all. */
export function recordReview(
  before: Reviews,
  current: CurrentText,
  review: ReviewValues | null,
): Reviews {
  if (!review) return {};
  const { languages, ...by } = review;
  const after = { ...before };
  for (const language of languages) {
    const text = current(language);
    if (!text) throw new InputError({ code: 'NOTHING_TO_REVIEW', field: 'languages' });
    after[language] = { ...by, text };
  }
  return after;
}
