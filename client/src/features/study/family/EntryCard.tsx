import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useAction } from '../../../lib/api/useAction';
import { useCountryName } from '../../../lib/useCountryName';
import { useConfirm } from '../../../ui/Confirm';
import { Facts } from '../../../ui/Facts';
import { focusAround } from '../../../ui/focus';
import { Card, Row } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { useText } from '../../../ui/useText';
import { VariantsAsRead } from '../VariantsAsRead';
import { useRegisterEntryWithdrawMutation, type OwnEntryFragment } from './Register.generated';

interface Props {
  entry: OwnEntryFragment;
  isLast: boolean;
  onEdit: () => void;
  onWithdrawn: () => void;
}

export function EntryCard({ entry, isLast, onEdit, onWithdrawn }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const nameOf = useCountryName();
  const [withdrawEntry] = useRegisterEntryWithdrawMutation();
  const name = entry.nickname ?? t(`register.relation.${entry.relation}`);
  const fullName = `${name}, ${entry.birthYear}`;

  async function withdraw(button: Element): Promise<void> {
    const sure = await confirm({
      title: t('register.withdraw.question', { name: fullName }),
      body: t(isLast ? 'register.withdraw.last' : 'register.withdraw.body'),
      action: t('register.withdraw'),
      isDestructive: true,
    });
    if (!sure) return;
    setTimeout(() => focusAround(button));
    const request = withdrawEntry({ variables: { id: entry.id } });
    await act(request, { success: 'register.withdrawn', failure: 'register.saveFailed' });
    onWithdrawn();
  }

  const facts = [
    { label: t('register.birthYear'), value: entry.birthYear },
    { label: t('register.country'), value: nameOf(entry.country) },
    {
      label: t('register.confirmed'),
      value: t(`register.confirmed.${entry.geneticallyConfirmed}`),
    },
    {
      label: t('register.contact'),
      value: t(entry.agreedToContact ? 'register.contact.yes' : 'register.contact.no'),
      testId: 'contact',
    },
    {
      label: t('register.variants'),
      value: <VariantsAsRead variants={entry.variants} />,
      testId: 'variants',
    },
  ];
  return (
    <Card data-testid="entry">
      <Typography variant="h3" sx={{ overflowWrap: 'anywhere' }}>
        {name}
      </Typography>
      <Facts facts={facts} />
      <Row>
        <Button onClick={onEdit} data-testid="edit">
          {t('common.edit')}
          <Unseen>{fullName}</Unseen>
        </Button>
        <Button
          color="error"
          onClick={({ currentTarget }) => void withdraw(currentTarget)}
          data-testid="withdraw"
        >
          {t('register.withdraw')}
          <Unseen>{fullName}</Unseen>
        </Button>
      </Row>
    </Card>
  );
}
