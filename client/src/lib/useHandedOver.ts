import { useLocation } from 'react-router-dom';
import { useHydrated } from '../ui/useHydrated';

/**
 * What the previous page handed to this one outside the URL, such as values for its form. The
 * server never sees it, so after a reload it must wait until hydration is over.
 */
export function useHandedOver<Values = object>(): Values | null {
  const state = useLocation().state as Values | null;
  return useHydrated() ? state : null;
}
