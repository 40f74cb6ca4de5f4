import Button from '@mui/material/Button';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConfirm } from '../../ui/Confirm';
import { Unseen } from '../../ui/links';
import { useText } from '../../ui/useText';
import { useFormat } from '../format';
import { useAction } from './useAction';

interface Props {
  revision: { createdAt: string; published?: boolean };
  name: string;
  /** What it will do, where the revision does not say whether it was published. */
  warning?: string;
  restore: () => Parameters<ReturnType<typeof useAction>>[0];
  onRestored: () => void;
}

/** Puts a record back as it was in a revision, after asking. */
export function RestoreButton({ revision, name, warning, restore, onRestored }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const date = useFormat().dateTime(revision.createdAt);
  const action = t('history.restore');

  async function ask(): Promise<void> {
    const title = t('history.confirmRestore', { date });
    const body = warning ?? t(`history.restoredAs.${revision.published ? 'published' : 'draft'}`);
    if (!(await confirm({ title, body, action }))) return;
    if (await act(restore(), { success: 'history.restored', failure: 'history.restoreFailed' }))
      onRestored();
  }

  return (
    <Button size="small" onClick={() => void ask()} data-testid="restore">
      <Undo2 />
      {action}
      <Unseen>{[name, date].join(' ')}</Unseen>
    </Button>
  );
}
