import { fieldChanges, wordsIn, type Compared } from '../../platform/db/changes';
import type { Reviews } from '../../platform/db/reviews';
import type { FieldChange } from '../../platform/graphql/revision';
import { CONTENT, type ContentKind } from '../../shared/validation/content';
import type { Wording } from './entry.entity';

type State = Wording & { slug?: string; published?: boolean; reviews?: Reviews };

function compared(entry: State): Compared {
  const { slug, published, originalLanguage, facts, reviews } = entry;
  return {
    facts: { ...facts, slug, published, originalLanguage },
    wordsIn(language) {
      const review = reviews?.[language];
      return {
        ...wordsIn(entry, language),
        review: review && `${review.reviewer}, ${review.reviewedOn}`,
      };
    },
  };
}

export function changesBetween(
  kind: ContentKind,
  before: State | undefined,
  after: State,
): FieldChange[] {
  const { words, facts } = CONTENT[kind];
  const common = { review: null, slug: null, originalLanguage: null, published: null };
  return fieldChanges(
    { ...words.fields, ...facts.fields, ...common },
    before && compared(before),
    compared(after),
  );
}
