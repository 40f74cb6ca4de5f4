import { LANGUAGES, type Language } from '../../shared/languages';
import { proseOf, saysTheSame, textIn, type Multilingual } from '../../shared/translations';
import type { ReviewValues } from '../../shared/validation/translations';
import { InputError } from '../validation';

/** Who reviewed a record in each language. Each remembers what was read, so an edit lapses it. */
export type Reviews = Partial<
  Record<Language, { reviewer: string; reviewedOn: string; text: object }>
>;

type Reviewed = Multilingual & { reviews: Reviews };

export interface ReviewState {
  language: Language;
  reviewer: string;
  reviewedOn: string;
  holds: boolean;
}

export function reviewStates(record: Reviewed): ReviewState[] {
  return LANGUAGES.flatMap((language) => {
    const review = record.reviews[language];
    if (!review) return [];
    const { text, ...by } = review;
    const shown = textIn(record, language);
    return { ...by, language, holds: shown !== undefined && saysTheSame(text, shown) };
  });
}

/** The review of the very words that a reader is shown. That of another language says nothing. */
export function reviewOf(record: Reviewed, shown: Language): ReviewState | null {
  return reviewStates(record).find(({ language, holds }) => holds && language === shown) ?? null;
}

/** Adds a review to those of other languages. Null withdraws them all. */
export function recordReview(record: Reviewed, review: ReviewValues | null): Reviews {
  if (!review) return {};
  const { languages, ...by } = review;
  const reviews = { ...record.reviews };
  for (const language of languages) {
    const text = textIn(record, language);
    if (!text) throw new InputError({ code: 'NOTHING_TO_REVIEW', field: 'languages' });
    reviews[language] = { ...by, text: proseOf(text) };
  }
  return reviews;
}
