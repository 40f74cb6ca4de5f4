import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { usePaths } from '../../lib/paths';
import { useDisplay } from '../../ui/theme/DisplayProvider';
import { useHydrated } from '../../ui/useHydrated';

/** Has the service worker keep the page of urgent help, as she would see it, for when there is no connection. */
export function useUrgentCopy(): void {
  const { urgent } = usePaths();
  const { theme, textSize } = useDisplay();
  const isOpen = useLocation().pathname === urgent;
  const address = `${urgent}?theme=${theme}&textSize=${textSize}${isOpen ? '#open' : ''}`;
  // Starting a worker is heavy for a cheap phone, so the page starts first.
  const hydrated = useHydrated();
  useEffect(() => {
    // There is none without HTTPS. Nor is anything lost if this fails.
    if (!hydrated || !('serviceWorker' in navigator)) return;
    navigator.serviceWorker
      .register('/sw.js')
      .then(() => navigator.serviceWorker.ready)
      .then(({ active }) => active?.postMessage(address))
      .catch(() => undefined);
  }, [hydrated, address]);
}
