// What a page can say of itself only once it has its data. It says so by rendering one of these.
import { createContext, use, useEffect, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { languageOf } from '../lib/paths';
import { showHead, type PageHead } from './page-info';

export type PageAnswer = PageHead | { movedTo: string };

/** Given on the server only, which makes its response of what it is told. */
export const TellServer = createContext<((answer: PageAnswer) => void) | null>(null);

/** Takes the place of the route's title and description, in the head and in link previews. */
export function OwnHead({ title, description, status, path }: PageHead): null {
  const { pathname } = useLocation();
  use(TellServer)?.({ title, description, status, path });
  useEffect(
    () => showHead({ title, description }, languageOf(pathname)),
    [title, description, pathname],
  );
  return null;
}

/** In place of a page that has another path now: a permanent redirect, which keeps the query. */
export function Moved({ to }: { to: string }): ReactNode {
  const { search, hash } = useLocation();
  const tellServer = use(TellServer);
  if (!tellServer) return <Navigate to={{ pathname: to, search, hash }} replace />;
  tellServer({ movedTo: to + search });
  return null;
}
