import { createContext, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useRequiredContext } from '../../ui/useRequiredContext';
import type { SessionViewerFragment } from './Session.generated';

export type Viewer = SessionViewerFragment;
export type Permission = Viewer['permissions'][number];

interface Session {
  viewer: Viewer | null;
  can: (permission: Permission) => boolean;
  /** Tells this tab and every other one. */
  setViewer: (viewer: Viewer | null) => void;
}

const SessionContext = createContext<Session | null>(null);

export const useSession = (): Session => useRequiredContext(SessionContext);

/** Holds who is signed in. It needs no GraphQL client, so public pages load none. */
export function SessionProvider({
  initial,
  children,
}: {
  initial: Viewer | null;
  children: ReactNode;
}): ReactNode {
  const [viewer, setViewer] = useState(initial);
  const otherTabs = useRef<BroadcastChannel>(null);

  useEffect(() => {
    if (typeof BroadcastChannel === 'undefined') return;
    const channel = new BroadcastChannel('viewer');
    channel.onmessage = ({ data }: MessageEvent<Viewer | null>) => setViewer(data);
    otherTabs.current = channel;
    return () => channel.close();
  }, []);

  const [announce] = useState(() => (next: Viewer | null): void => {
    setViewer(next);
    otherTabs.current?.postMessage(next);
  });

  const session = useMemo<Session>(
    () => ({
      viewer,
      can: (permission) => viewer?.permissions.includes(permission) ?? false,
      setViewer: announce,
    }),
    [viewer, announce],
  );
  return <SessionContext value={session}>{children}</SessionContext>;
}
