import Button from '@mui/material/Button';
import { Download, MessageSquareOff, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../lib/api/useAction';
import { PasswordDialog } from '../../lib/forms/PasswordDialog';
import { useSession } from '../../lib/session/SessionProvider';
import { useLeaving } from '../../lib/session/useLeaving';
import { useConfirm } from '../../ui/Confirm';
import { IconCard } from '../../ui/IconCard';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import {
  useAccountEraseMutation,
  useOwnChatsDeleteMutation,
  usePersonalDataExportMutation,
} from './OwnData.generated';

/** Under a name that tells nothing to whoever sees her downloads. */
function saveFile(json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = 'my-data.json';
  link.click();
  // Some browsers read the file only once she has chosen where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function DownloadData(): ReactNode {
  const t = useText();
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);
  const [request] = usePersonalDataExportMutation({ fetchPolicy: 'no-cache' });
  return (
    <IconCard
      icon={Download}
      title={t('ownData.download')}
      body={t('ownData.download.body')}
      level="h2"
    >
      <Button onClick={() => setAsking(true)} data-testid="download-data">
        {t('ownData.download.action')}
      </Button>
      {isAsking && (
        <PasswordDialog
          title={t('ownData.download')}
          body={t('ownData.download.warning')}
          action={t('ownData.download.action')}
          failure="ownData.download.failed"
          run={(password) => request({ variables: { password } })}
          onDone={({ json }) => {
            if (json) saveFile(json);
            setAsking(false);
            toast.success(t('ownData.download.done'));
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </IconCard>
  );
}

export function DeleteChats({
  count,
  onDeleted,
}: {
  count: number;
  onDeleted: () => void;
}): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [request] = useOwnChatsDeleteMutation();

  async function remove(): Promise<void> {
    const question = {
      title: t('ownData.chats.confirm'),
      body: t('ownData.chats.body', { count }),
      action: t('common.delete'),
      isDestructive: true,
    };
    const messages = { success: 'ownData.chats.done', failure: 'ownData.chats.failed' } as const;
    if ((await confirm(question)) && (await act(request(), messages))) onDeleted();
  }

  return (
    <IconCard
      icon={MessageSquareOff}
      title={t('ownData.chats')}
      body={t('ownData.chats.body', { count })}
      level="h2"
    >
      <Button onClick={() => void remove()} data-testid="delete-chats" data-count={count}>
        {t('ownData.chats.action')}
      </Button>
    </IconCard>
  );
}

export function EraseAccount(): ReactNode {
  const t = useText();
  const toast = useToast();
  const markLeaving = useLeaving();
  const { forgetViewer } = useSession();
  const [isAsking, setAsking] = useState(false);
  const [request] = useAccountEraseMutation();
  return (
    <IconCard icon={UserX} title={t('ownData.erase')} body={t('ownData.erase.body')} level="h2">
      <Button color="error" onClick={() => setAsking(true)} data-testid="erase-account">
        {t('ownData.erase.action')}
      </Button>
      {isAsking && (
        <PasswordDialog
          title={t('ownData.erase.confirm')}
          body={t('ownData.erase.warning')}
          action={t('ownData.erase.forGood')}
          isDestructive
          failure="ownData.erase.failed"
          run={(password) => {
            markLeaving();
            return request({ variables: { password } });
          }}
          onDone={() => {
            forgetViewer();
            toast.success(t('ownData.erase.done'));
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </IconCard>
  );
}
