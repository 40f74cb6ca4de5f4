import {
  createContext,
  useCallback,
  useEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { useRequiredContext } from '../../ui/useRequiredContext';
import type { SessionViewerFragment } from './Session.generated';

export type Viewer = SessionViewerFragment;
export type Permission = Viewer['permissions'][number];

interface State {
  viewer: Viewer | null;
  /**
   * What was typed in this tab, and may be wanted back. It is never stored on the device, and ends
   * when she logs out or another member logs in. A session that runs out leaves it for her return.
   */
  memory: Map<string, unknown>;
  /** The last member who was logged in here. */
  ownerId: string | undefined;
  /** A key for whatever must be cleared from the screen at a logout. */
  logouts: number;
}

type News = Viewer | null | 'LOGGED_OUT';

interface Session extends Omit<State, 'ownerId'> {
  can: (permission: Permission) => boolean;
  /** Tells this tab and every other one. */
  setViewer: (viewer: Viewer | null) => void;
  /** She has left on purpose, so every tab forgets her: the next person may share this browser. */
  forgetViewer: () => void;
  /** The key of the location at which she chose to end her session. */
  leavingFrom: string | null;
  setLeavingFrom: (key: string) => void;
}

const SessionContext = createContext<Session | null>(null);

export const useSession = (): Session => useRequiredContext(SessionContext);

function startWith(viewer: Viewer | null, logouts = 0): State {
  return { viewer, memory: new Map(), ownerId: viewer?.id, logouts };
}

function follow(state: State, news: News): State {
  if (news === 'LOGGED_OUT') return startWith(null, state.logouts + 1);
  if (news && news.id !== state.ownerId) return startWith(news, state.logouts);
  return news === state.viewer ? state : { ...state, viewer: news };
}

/** Holds who is signed in. It needs no GraphQL client, so public pages load none. */
export function SessionProvider({
  initial,
  children,
}: {
  initial: Viewer | null;
  children: ReactNode;
}): ReactNode {
  const [state, hear] = useReducer(follow, initial, startWith);
  const [leavingFrom, setLeavingFrom] = useState<string | null>(null);
  const otherTabs = useRef<BroadcastChannel>(null);

  useEffect(() => {
    if (typeof BroadcastChannel === 'undefined') return;
    const channel = new BroadcastChannel('session');
    channel.onmessage = ({ data }: MessageEvent<News>) => hear(data);
    otherTabs.current = channel;
    return () => channel.close();
  }, []);

  const announce = useCallback((news: News): void => {
    hear(news);
    otherTabs.current?.postMessage(news);
  }, []);

  const session = useMemo<Session>(
    () => ({
      ...state,
      can: (permission) => state.viewer?.permissions.includes(permission) ?? false,
      setViewer: announce,
      forgetViewer: () => announce('LOGGED_OUT'),
      leavingFrom,
      setLeavingFrom,
    }),
    [state, announce, leavingFrom],
  );
  return <SessionContext value={session}>{children}</SessionContext>;
}
