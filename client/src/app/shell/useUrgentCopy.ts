import { useEffect } from 'react';
import { usePaths } from '../../lib/paths';
import { useDisplay } from '../../ui/theme/DisplayProvider';

/** Has the service worker keep the page of urgent help, as she would see it, for when there is no connection. */
export function useUrgentCopy(): void {
  const { urgent } = usePaths();
  const { theme, textSize } = useDisplay();
  useEffect(() => {
    // There is none without HTTPS. Nor is anything lost if this fails.
    if (!('serviceWorker' in navigator)) return;
    navigator.serviceWorker
      .register('/sw.js')
      .then(() => navigator.serviceWorker.ready)
      .then(({ active }) => active?.postMessage(`${urgent}?theme=${theme}&textSize=${textSize}`))
      .catch(() => undefined);
  }, [urgent, theme, textSize]);
}
