import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../lib/api/useAction';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { useConfirm } from '../../ui/Confirm';
import { focusAround } from '../../ui/focus';
import { Row } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { CardFormDialog } from './CardFormDialog';
import { FamilyCard } from './FamilyCard';
import { useCardDeleteMutation, type ShownOwnCardFragment } from './Introductions.generated';

interface Props {
  card: ShownOwnCardFragment | null;
  onChanged: () => void;
}

/** The way in, and the way out. */
export function OwnCard({ card, onChanged }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const paths = usePaths();
  const confirm = useConfirm();
  const { viewer } = useSession();
  const [isEditing, setEditing] = useState(false);
  const [deleteCard] = useCardDeleteMutation();

  async function leave(button: Element): Promise<void> {
    const question = {
      title: t('card.leave.question'),
      body: t('card.leave.body'),
      action: t('card.leave'),
    };
    if (!(await confirm({ ...question, isDestructive: true }))) return;
    setTimeout(() => focusAround(button));
    if (await act(deleteCard(), { success: 'card.left', failure: 'meeting.failed' })) onChanged();
  }

  return (
    <PageSection
      title={t(card ? 'card.own' : 'meeting.how')}
      lead={card ? undefined : t('meeting.how.body')}
      testId="own-card"
    >
      {card && card.status !== 'ADMITTED' && (
        <Notice data-testid="card-status">{t(`card.status.${card.status}`)}</Notice>
      )}
      {card?.newName && <Notice>{t('card.newName', { name: card.newName })}</Notice>}
      {card && <FamilyCard card={card} />}
      {!viewer?.emailConfirmedAt && (
        <Notice>
          <p>{t('error.CONFIRM_EMAIL_FIRST')}</p>
          <TextLink to={paths.verifyEmail} data-testid="to-verify-email">
            {t('verify.action')}
          </TextLink>
        </Notice>
      )}
      <Row>
        {viewer?.emailConfirmedAt && (
          <Button
            variant={card ? undefined : 'contained'}
            onClick={() => setEditing(true)}
            data-testid="edit-card"
          >
            {t(card ? 'card.edit' : 'card.create')}
          </Button>
        )}
        {card && (
          <Button
            variant="text"
            onClick={({ currentTarget }) => void leave(currentTarget)}
            data-testid="leave"
          >
            {t('card.leave')}
          </Button>
        )}
      </Row>
      {isEditing && (
        <CardFormDialog card={card} onClose={() => setEditing(false)} onSaved={onChanged} />
      )}
    </PageSection>
  );
}
