import { useEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { usePaths } from './paths';

/** If the page of urgent help cannot be had, loads it as a document, which the service worker has. */
export function useSavedCopyOfUrgent(isNeeded = true): void {
  const isUrgent = useLocation().pathname === usePaths().urgent;
  // Never on the page that was loaded, or it would reload for ever.
  const isLater = useNavigationType() === NavigationType.Push;
  useEffect(() => {
    if (isNeeded && isUrgent && isLater && navigator.serviceWorker?.controller) location.reload();
  }, [isNeeded, isUrgent, isLater]);
}
