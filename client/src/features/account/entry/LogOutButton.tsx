import Button from '@mui/material/Button';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAction } from '../../../lib/api/useAction';
import { usePaths } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { useText } from '../../../ui/useText';
import { useLogOutMutation } from './LogOutButton.generated';

export function LogOutButton(): ReactNode {
  const t = useText();
  const act = useAction();
  const paths = usePaths();
  const navigate = useNavigate();
  const { setViewer } = useSession();
  const [logOut, { loading }] = useLogOutMutation();

  async function leave(): Promise<void> {
    if (!(await act(logOut(), { success: 'logout.success', failure: 'logout.failed' }))) return;
    // Home first: on a members' page, losing the session would lead to the login page instead.
    await navigate(paths.home);
    setViewer(null);
  }

  return (
    <Button onClick={() => void leave()} aria-disabled={loading} data-testid="logout">
      <LogOut />
      {t(loading ? 'common.wait' : 'logout.action')}
    </Button>
  );
}
