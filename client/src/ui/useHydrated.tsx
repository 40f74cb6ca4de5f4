import {
  createContext,
  startTransition,
  useContext,
  useEffect,
  useLayoutEffect,
  useState,
  type ReactNode,
} from 'react';

const LONGEST_WAIT_MS = 1500;

const Hydrated = createContext(true);

/** False on the server and during hydration; true once the page can react. */
export const useHydrated = (): boolean => useContext(Hydrated);

/** Goes around a page that the server renders first. */
export function Hydrating({
  onCommit,
  children,
}: {
  onCommit?: () => void;
  children: ReactNode;
}): ReactNode {
  const [hydrated, setHydrated] = useState(false);
  useLayoutEffect(() => onCommit?.(), [onCommit]);
  useEffect(() => {
    // Outside a transition, all that depends on it would be drawn again in one long turn.
    startTransition(() => setHydrated(true));
    // A busy page can keep a transition waiting, and her presses with it.
    const deadline = setTimeout(() => setHydrated(true), LONGEST_WAIT_MS);
    return () => clearTimeout(deadline);
  }, []);
  return <Hydrated value={hydrated}>{children}</Hydrated>;
}
