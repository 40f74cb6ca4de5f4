import Button from '@mui/material/Button';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../lib/api/useAction';
import { useSession } from '../../../lib/session/SessionProvider';
import { useLeaving } from '../../../lib/session/useLeaving';
import { useText } from '../../../ui/useText';
import { useLogOutMutation } from './LogOutButton.generated';

export function LogOutButton(): ReactNode {
  const t = useText();
  const act = useAction();
  const markLeaving = useLeaving();
  const { forgetViewer } = useSession();
  const [logOut, { loading }] = useLogOutMutation();

  async function leave(): Promise<void> {
    markLeaving();
    if (await act(logOut(), { success: 'logout.success', failure: 'logout.failed' }))
      forgetViewer();
  }

  return (
    <Button
      variant="text"
      sx={{ mx: -1.5 }}
      onClick={() => void leave()}
      aria-disabled={loading}
      data-testid="logout"
    >
      <LogOut />
      {t(loading ? 'common.wait' : 'logout.action')}
    </Button>
  );
}
