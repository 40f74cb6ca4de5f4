import Button from '@mui/material/Button';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../lib/api/useAction';
import { useSession } from '../../lib/session/SessionProvider';
import { useConfirm } from '../../ui/Confirm';
import { Unseen } from '../../ui/links';
import { useText } from '../../ui/useText';
import { useUserSessionsEndMutation, type UserRowFragment } from './Users.generated';

/** For a member whose phone was lost. An admin ends her own sessions in her settings. */
export function EndSessions({ user: { id, email } }: { user: UserRowFragment }): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const { viewer } = useSession();
  const [end] = useUserSessionsEndMutation();
  if (id === viewer?.id) return null;

  async function logOut(): Promise<void> {
    const sure = await confirm({
      title: t('users.logOut.confirm', { email }),
      body: t('users.logOut.body'),
      action: t('users.logOut'),
    });
    if (!sure) return;
    await act(end({ variables: { id } }), {
      success: 'users.logOut.done',
      failure: 'users.logOut.failed',
    });
  }

  return (
    <Button
      variant="text"
      size="small"
      onClick={() => void logOut()}
      data-testid="end-sessions"
      sx={{ mx: -1.25 }}
    >
      <LogOut />
      {t('users.logOut')}
      <Unseen>{email}</Unseen>
    </Button>
  );
}
