import { BadgeCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { SmallPrint } from '../../../ui/layout';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { useFormat } from '../../../lib/format';
import { nameOf } from '../../../lib/language-names';
import type { ShownReviewFragment } from '../../../lib/content/Content.generated';

interface Props {
  reviews: (ShownReviewFragment & { holds: boolean })[];
  unreviewed?: 'review.none' | 'review.needsLawyer';
}

/** For an editor: every review of a text, with those that an edit has undone. */
export function ReviewStatus({ reviews, unreviewed = 'review.none' }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const isReviewed = reviews.some(({ holds }) => holds);
  const line = { display: 'flex', gap: 1, '& svg': { mt: '0.2em' } };
  return (
    <div data-testid="review-status" data-reviewed={isReviewed}>
      {!isReviewed && (
        <SmallPrint sx={line}>
          <CircleDashed />
          {t(unreviewed)}
        </SmallPrint>
      )}
      {reviews.map(({ language, reviewer, reviewedOn, holds }) => (
        <SmallPrint key={language} sx={line}>
          {holds && <BadgeCheck style={{ color: color.success }} />}
          {t(holds ? 'review.holds' : 'review.lapsed', {
            language: nameOf(language),
            reviewer,
            date: format.calendarDate(reviewedOn),
          })}
        </SmallPrint>
      ))}
    </div>
  );
}
