import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { reportSchema } from '@shared/validation/introductions';
import { resultOf } from '../../lib/api/payload';
import { useAction } from '../../lib/api/useAction';
import { useFormat } from '../../lib/format';
import { TextField } from '../../lib/forms/fields';
import { FormDialog } from '../../lib/forms/FormDialog';
import { TwoLines } from '../../ui/cells';
import { useConfirm } from '../../ui/Confirm';
import { focusAround } from '../../ui/focus';
import { Prose, Row } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import {
  useCardBlockMutation,
  useCardReportMutation,
  useCardUnblockMutation,
  type OwnCardQuery,
} from './Introductions.generated';

interface Props {
  card: { id: string; name: string };
  onDone: () => void;
}

function ReportButton({ card, onDone }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const [isOpen, setOpen] = useState(false);
  const [report] = useCardReportMutation();
  return (
    <>
      <Button variant="text" size="small" onClick={() => setOpen(true)} data-testid="report">
        {t('safety.report')}
        <Unseen>{card.name}</Unseen>
      </Button>
      {isOpen && (
        <FormDialog
          title={t('safety.report.title', { name: card.name })}
          onClose={() => setOpen(false)}
          schema={reportSchema}
          initialValues={{ reason: '' }}
          submit={({ reason }) => resultOf(report({ variables: { cardId: card.id, reason } }))}
          onSuccess={() => {
            toast.success(t('safety.reported'));
            setOpen(false);
            onDone();
          }}
          failure="meeting.failed"
          submitLabel={t('safety.report')}
        >
          <Prose>{t('safety.report.body')}</Prose>
          <TextField name="reason" label="safety.reason" rows={3} required />
        </FormDialog>
      )}
    </>
  );
}

export function BlockOrReport({ card, onDone }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [blockCard] = useCardBlockMutation();

  async function block(button: Element): Promise<void> {
    const question = {
      title: t('safety.block.question', { name: card.name }),
      body: t('safety.block.body'),
      action: t('safety.block'),
    };
    if (!(await confirm(question))) return;
    setTimeout(() => focusAround(button));
    if (
      await act(blockCard({ variables: { cardId: card.id } }), {
        success: 'safety.blocked',
        failure: 'meeting.failed',
      })
    )
      onDone();
  }

  return (
    <Row sx={{ gap: 0, mx: -1.5 }}>
      <Button
        variant="text"
        size="small"
        onClick={({ currentTarget }) => void block(currentTarget)}
        data-testid="block"
      >
        {t('safety.block')}
        <Unseen>{card.name}</Unseen>
      </Button>
      <ReportButton card={card} onDone={onDone} />
    </Row>
  );
}

export function Blocked({
  blocks,
  onChanged,
}: {
  blocks: OwnCardQuery['cardBlocks'];
  onChanged: () => void;
}): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const [unblockCard] = useCardUnblockMutation();
  if (blocks.length === 0) return null;

  async function unblock(id: string, button: Element): Promise<void> {
    focusAround(button);
    if (
      await act(unblockCard({ variables: { id } }), {
        success: 'safety.unblocked',
        failure: 'meeting.failed',
      })
    )
      onChanged();
  }

  return (
    <PageSection title={t('safety.list')} testId="blocked">
      {blocks.map(({ id, createdAt, cardId, name }) => (
        <Row key={id} sx={{ overflowWrap: 'anywhere' }}>
          <TwoLines first={name ?? t('safety.gone')} second={format.date(createdAt)} />
          <Button
            variant="text"
            size="small"
            onClick={({ currentTarget }) => void unblock(id, currentTarget)}
            data-testid="unblock"
          >
            {t('safety.unblock')}
            <Unseen>{name}</Unseen>
          </Button>
          {cardId && name && <ReportButton card={{ id: cardId, name }} onDone={onChanged} />}
        </Row>
      ))}
    </PageSection>
  );
}

/** Whoever writes and then blocks must not be out of a report's reach. */
export function Ended({
  ended,
  onChanged,
}: {
  ended: OwnCardQuery['endedConversations'];
  onChanged: () => void;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  if (ended.length === 0) return null;
  return (
    <PageSection title={t('safety.ended')} lead={t('safety.ended.lead')} testId="ended">
      {ended.map(({ cardId, lastMessageAt }) => {
        const name = t('safety.ended.name', { date: format.date(lastMessageAt) });
        return (
          <Row key={cardId}>
            {name}
            <ReportButton card={{ id: cardId, name }} onDone={onChanged} />
          </Row>
        );
      })}
    </PageSection>
  );
}
