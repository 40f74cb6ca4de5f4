import { BadgeCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row, SmallPrint } from '../../ui/layout';
import { Sources, type Source } from '../../ui/Sources';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { useFormat } from '../format';
import type { ShownReviewFragment } from './Content.generated';

type Unreviewed = 'review.none' | 'review.noLawyer';

export interface Reviewable {
  review: ShownReviewFragment | null;
}

/** Who has read these texts. One that nobody has read withholds the credit from them all. */
export function ReviewNote({
  texts,
  unreviewed = 'review.none',
}: {
  texts: Reviewable[];
  unreviewed?: Unreviewed;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const credits = texts.flatMap(({ review }) =>
    review
      ? t('review.by', {
          reviewer: review.reviewer,
          date: format.calendarDate(review.reviewedOn),
        })
      : [],
  );
  const isReviewed = credits.length === texts.length;
  return (
    <SmallPrint
      data-testid={isReviewed ? 'reviewed' : 'unreviewed'}
      sx={{ display: 'flex', gap: 1, '& svg': { mt: '0.2em' } }}
    >
      {isReviewed ? <BadgeCheck style={{ color: color.success }} /> : <Info />}
      {isReviewed
        ? [...new Set(credits)].join('\n')
        : t(credits.length > 0 ? 'review.partly' : unreviewed)}
    </SmallPrint>
  );
}

/** Under medical text: whether a clinician has read it, and what it rests on. */
export function Provenance({
  texts,
  unreviewed,
}: {
  texts: (Reviewable & { sources: readonly Source[] })[];
  unreviewed?: Unreviewed;
}): ReactNode {
  const byUrl = new Map(texts.flatMap(({ sources }) => sources).map((one) => [one.url, one]));
  return (
    <Row
      data-unread
      sx={{
        gap: '0 28px',
        alignItems: 'flex-start',
        '& > p': { pt: 1.25 },
        '& > details': { flex: '1 1 12rem' },
      }}
    >
      <ReviewNote texts={texts} unreviewed={unreviewed} />
      <Sources sources={[...byUrl.values()]} />
    </Row>
  );
}
