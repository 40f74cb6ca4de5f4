import { useEffect, useEffectEvent } from 'react';
import { useBlocker } from 'react-router-dom';

/** Has the browser ask before a reload, or a link to another site, empties the tab's memory. */
export function useUnloadGuard(wouldLoseWork: () => boolean): void {
  const warn = useEffectEvent((event: Event) => wouldLoseWork() && event.preventDefault());
  useEffect(() => {
    const listener = (event: Event): void => void warn(event);
    window.addEventListener('beforeunload', listener);
    return () => window.removeEventListener('beforeunload', listener);
  }, []);
}

/** On a phone a dialog fills the screen, so Back is how people close it. A reload asks first. */
export function useLeaveGuard(isGuarded: boolean, close: () => void): void {
  const blocker = useBlocker(({ historyAction }) => isGuarded && String(historyAction) === 'POP');
  const closeInstead = useEffectEvent(close);
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    blocker.reset();
    closeInstead();
  }, [blocker]);
  useUnloadGuard(() => isGuarded);
}
