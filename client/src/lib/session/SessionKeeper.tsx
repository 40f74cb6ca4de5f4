import { useEffect, type ReactNode } from 'react';
import { ApiProvider } from '../api/ApiProvider';
import { sessionDoubts } from '../api/client';
import { useSessionRenewMutation, useViewerChangedSubscription } from './Session.generated';
import { useViewerRefresh } from './useViewerRefresh';

const RENEW_EVERY = 15 * 60_000;

function Keeper(): null {
  const refresh = useViewerRefresh();
  const [renew] = useSessionRenewMutation();
  useViewerChangedSubscription({ ignoreResults: true, onData: () => void refresh() });

  useEffect(() => {
    const doubts = sessionDoubts.subscribe(() => void refresh());
    // This code arrives after the page, and a change made in between was announced to nobody.
    void refresh();
    return () => doubts.unsubscribe();
  }, [refresh]);

  useEffect(() => {
    // A failure needs no handling here: a refusal raises a doubt, and an outage waits for next time.
    const renewIfVisible = (): void => void (document.hidden || renew().catch(() => undefined));
    const timer = setInterval(renewIfVisible, RENEW_EVERY);
    document.addEventListener('visibilitychange', renewIfVisible);
    renewIfVisible();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', renewIfVisible);
    };
  }, [renew]);

  return null;
}

/** Renews the session while the page is visible, and follows changes to it. Loaded on sign-in. */
export default function SessionKeeper(): ReactNode {
  return (
    <ApiProvider>
      <Keeper />
    </ApiProvider>
  );
}
