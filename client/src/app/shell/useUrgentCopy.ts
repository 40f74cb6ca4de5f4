import { useEffect } from 'react';
import { usePaths } from '../../lib/paths';
import { useDisplay } from '../../ui/theme/DisplayProvider';
import { useHydrated } from '../../ui/useHydrated';

/** Has the service worker keep the page of urgent help, as she would see it, for when there is no connection. */
export function useUrgentCopy(): void {
  const { urgent } = usePaths();
  const { theme, textSize } = useDisplay();
  // Starting a worker is heavy for a cheap phone, so the page starts first.
  const hydrated = useHydrated();
  useEffect(() => {
    // There is none without HTTPS. Nor is anything lost if this fails.
    if (!hydrated || !('serviceWorker' in navigator)) return;
    navigator.serviceWorker
      .register('/sw.js')
      .then(() => navigator.serviceWorker.ready)
      .then(({ active }) => active?.postMessage(`${urgent}?theme=${theme}&textSize=${textSize}`))
      .catch(() => undefined);
  }, [hydrated, urgent, theme, textSize]);
}
