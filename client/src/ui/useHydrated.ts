import { useSyncExternalStore } from 'react';

const never = () => () => undefined;

/** False on the server and during hydration; true once the page can react. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
