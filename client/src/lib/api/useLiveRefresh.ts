import { useEffect, useRef } from 'react';

const GATHER_FOR = 100;

interface Refetchable {
  refetch: () => Promise<unknown>;
}

/** The options that make a subscription hook reload these queries, once for a burst of changes. */
export function useLiveRefresh(...queries: Refetchable[]): {
  ignoreResults: true;
  onData: () => void;
} {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  return {
    ignoreResults: true,
    onData() {
      timer.current ??= setTimeout(() => {
        timer.current = undefined;
        queries.forEach(reload);
      }, GATHER_FOR);
    },
  };
}

/** A failure shows through the query's own `error`. */
export function reload(query: Refetchable): void {
  query.refetch().catch(() => undefined);
}
