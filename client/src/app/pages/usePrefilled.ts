import { useLocation } from 'react-router-dom';
import { useHydrated } from '../../ui/useHydrated';

/**
 * Values that the previous page handed to this one's form, outside the URL. The server never sees
 * them, so after a reload they must wait until hydration is over.
 */
export function usePrefilled(): object | null {
  const state = useLocation().state as object | null;
  return useHydrated() ? state : null;
}
