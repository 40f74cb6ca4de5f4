import Button from '@mui/material/Button';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../lib/api/useAction';
import { useFormat } from '../../../lib/format';
import { useConfirm } from '../../../ui/Confirm';
import { Unseen } from '../../../ui/links';
import { useText } from '../../../ui/useText';
import { useContentEntryRestoreMutation, type ShownRevisionFragment } from './History.generated';

interface Props {
  revision: ShownRevisionFragment;
  onRestored: () => void;
}

export function RestoreButton({ revision, onRestored }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const date = useFormat().dateTime(revision.createdAt);
  const [restore] = useContentEntryRestoreMutation();
  const action = t('history.restore');

  async function ask(): Promise<void> {
    const title = t('content.history.confirmRestore', { date });
    const body = t(`content.history.restoredAs.${revision.published ? 'published' : 'draft'}`);
    if (!(await confirm({ title, body, action }))) return;
    const request = restore({ variables: { revisionId: revision.id } });
    const messages = {
      success: 'history.restored',
      failure: 'content.saveFailed',
    } as const;
    if (await act(request, messages)) onRestored();
  }

  return (
    <Button size="small" onClick={() => void ask()} data-testid="restore">
      <Undo2 />
      {action}
      <Unseen>{[revision.name.text, date].join(' ')}</Unseen>
    </Button>
  );
}
