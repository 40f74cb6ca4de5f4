import { useLocation, useNavigate } from 'react-router-dom';

/** Call it before ending the session on purpose, so that this leads home rather than to login. */
export function useLeaving(): () => Promise<void> {
  const { search } = useLocation();
  const navigate = useNavigate();
  return async () =>
    navigate(
      { search },
      { state: { isLoggingOut: true }, replace: true, preventScrollReset: true },
    );
}
