import Button from '@mui/material/Button';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useAction } from '../../../lib/api/useAction';
import { useSession } from '../../../lib/session/SessionProvider';
import { useText } from '../../../ui/useText';
import { useLogOutMutation } from './LogOutButton.generated';

export function LogOutButton(): ReactNode {
  const t = useText();
  const act = useAction();
  const { search } = useLocation();
  const navigate = useNavigate();
  const { setViewer } = useSession();
  const [logOut, { loading }] = useLogOutMutation();

  async function leave(): Promise<void> {
    // Marks this page, so that losing the session leads home rather than to the login page.
    await navigate(
      { search },
      { state: { isLoggingOut: true }, replace: true, preventScrollReset: true },
    );
    if (await act(logOut(), { success: 'logout.success', failure: 'logout.failed' }))
      setViewer(null);
  }

  return (
    <Button onClick={() => void leave()} aria-disabled={loading} data-testid="logout">
      <LogOut />
      {t(loading ? 'common.wait' : 'logout.action')}
    </Button>
  );
}
