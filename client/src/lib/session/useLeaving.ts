import { useLocation } from 'react-router-dom';
import { useSession } from './SessionProvider';

/** Call the result before ending her session, so that she is taken home and not asked to log in. */
export function useLeaving(): () => void {
  const { key } = useLocation();
  const { setLeavingFrom } = useSession();
  return () => setLeavingFrom(key);
}
