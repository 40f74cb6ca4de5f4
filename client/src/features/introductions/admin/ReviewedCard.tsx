import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import type { CardDecision } from '../../../lib/api/schema.generated';
import { useAction } from '../../../lib/api/useAction';
import { useConfirm } from '../../../ui/Confirm';
import { EmailText } from '../../../ui/EmailText';
import { Facts } from '../../../ui/Facts';
import { focusAround } from '../../../ui/focus';
import { Row } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { useText } from '../../../ui/useText';
import { FamilyCard } from '../FamilyCard';
import { useCardDecideMutation, type ReviewedCardFragment } from './Review.generated';

interface Props {
  card: ReviewedCardFragment;
  onChanged: () => void;
}

export function ReviewedCard({ card, onChanged }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [decideOn] = useCardDecideMutation();
  const { id, name, newName, status, version, email, timesReported } = card;

  async function decide(decision: CardDecision, element: Element): Promise<void> {
    const question = {
      title: t('review.refuse.question', { name }),
      body: t('review.refuse.body'),
      action: t('review.REFUSE'),
    };
    if (decision === 'REFUSE' && !(await confirm({ ...question, isDestructive: true }))) return;
    setTimeout(() => focusAround(element));
    await act(decideOn({ variables: { id, decision, expectedVersion: version } }), {
      success: 'review.saved',
      failure: 'meeting.failed',
    });
    onChanged();
  }

  const button = (decision: CardDecision): ReactNode => (
    <Button
      variant={decision === 'ADMIT' ? 'contained' : undefined}
      onClick={({ currentTarget }) => void decide(decision, currentTarget)}
      data-testid={decision}
    >
      {t(`review.${decision}`)}
      <Unseen>{name}</Unseen>
    </Button>
  );

  return (
    <FamilyCard card={card}>
      <Facts
        facts={[
          { label: t('review.member'), value: <EmailText>{email}</EmailText> },
          { label: t('review.status'), value: t(`review.status.${status}`) },
          ...(timesReported > 0
            ? [{ label: t('review.timesReported'), value: timesReported }]
            : []),
          ...(newName ? [{ label: t('review.newName'), value: newName }] : []),
        ]}
      />
      <Row>
        {(status !== 'ADMITTED' || newName) && button('ADMIT')}
        {newName && button('KEEP_OLD_NAME')}
        {status !== 'REFUSED' && button('REFUSE')}
      </Row>
    </FamilyCard>
  );
}
