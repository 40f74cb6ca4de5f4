import { useEffect, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation, useMatches, useNavigate } from 'react-router-dom';
import { ApiProvider } from '../../lib/api/ApiProvider';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { useViewerRefresh } from '../../lib/session/useViewerRefresh';
import { ConfirmProvider } from '../../ui/Confirm';
import { accessRedirect } from '../access';
import { infoOf } from '../page-info';

/** On entering the admin area, asks again whether she still belongs there. */
function VerifyAdminAccess(): null {
  const refresh = useViewerRefresh();
  const navigate = useNavigate();
  const { dashboard } = usePaths();
  useEffect(() => {
    let isHere = true;
    void refresh().then((asked) => !asked && isHere && navigate(`${dashboard}?unverified`));
    return () => void (isHere = false);
  }, [refresh, navigate, dashboard]);
  return null;
}

/** The pages that talk to the API, each behind its permission. */
export default function Connected(): ReactNode {
  const location = useLocation();
  const { admin, home } = usePaths();
  const { viewer, logouts, leavingFrom } = useSession();
  const redirect = accessRedirect(infoOf(useMatches()), viewer, location);
  if (redirect) return <Navigate to={leavingFrom === location.key ? home : redirect} replace />;

  return (
    <ApiProvider>
      <ConfirmProvider>
        {location.pathname.startsWith(admin) && <VerifyAdminAccess />}
        <Outlet key={logouts} />
      </ConfirmProvider>
    </ApiProvider>
  );
}
