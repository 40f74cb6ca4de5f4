import Button from '@mui/material/Button';
import { LANGUAGES } from '@shared/languages';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../../lib/api/useAction';
import { ReviewDialog } from '../../../lib/content/ReviewDialog';
import { useConfirm } from '../../../ui/Confirm';
import { Unseen } from '../../../ui/links';
import { useText } from '../../../ui/useText';
import { useKnowledgeEntryReviewMutation, type EditableEntryFragment } from './Knowledge.generated';

interface Props {
  entry: EditableEntryFragment;
  name: string;
  /** Of the name. */
  lang: string;
  onSaved: () => void;
}

export function ReviewActions({ entry, name, lang, onSaved }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [review] = useKnowledgeEntryReviewMutation();
  // As it was when she opened the dialog, so that an edit made meanwhile gets no credit.
  const [seen, setSeen] = useState<{ id: string; version: number }>();
  const current = { id: entry.id, version: entry.version };

  async function withdraw(): Promise<void> {
    const question = {
      title: t('review.confirmWithdraw'),
      body: name,
      action: t('review.withdraw'),
    };
    if (!(await confirm(question))) return;
    const request = review({ variables: { entry: current, input: null } });
    if (await act(request, { success: 'review.withdrawn', failure: 'knowledge.saveFailed' }))
      onSaved();
  }

  return (
    <>
      <Button variant="text" size="small" onClick={() => setSeen(current)} data-testid="review">
        {t('review.record')}
        <Unseen lang={lang}>{name}</Unseen>
      </Button>
      {entry.reviews.length > 0 && (
        <Button variant="text" size="small" onClick={() => void withdraw()}>
          {t('review.withdraw')}
          <Unseen lang={lang}>{name}</Unseen>
        </Button>
      )}
      {seen && (
        <ReviewDialog
          subject={name}
          offered={LANGUAGES.filter((language) => entry[language])}
          record={(input) => review({ variables: { entry: seen, input } })}
          onClose={() => setSeen(undefined)}
          onSaved={onSaved}
        />
      )}
    </>
  );
}
