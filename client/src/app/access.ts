import { languageOf, pathsIn } from '../lib/paths';
import type { Viewer } from '../lib/session/SessionProvider';
import type { PageInfo } from './page-info';

/** A path of ours after the language, so that a crafted link cannot send a member elsewhere. */
const OWN_PAGE = /^\/(?:en|ru|pt)(\/[\w/-]*(?:\?\S*)?)$/;

type Place = { pathname: string; search: string };

/** The page that she was going to when she was sent here, in this page's language. */
export function wantedPage({ pathname, search }: Place): string | undefined {
  const wanted = OWN_PAGE.exec(new URLSearchParams(search).get('next') ?? '')?.[1];
  return wanted && pathsIn(languageOf(pathname)).home + wanted;
}

/**
 * Where this reader must go instead of this page, if anywhere. It only spares her a page of
 * errors: the server checks each operation itself.
 */
export function accessRedirect(
  { permission, visitorsOnly }: PageInfo,
  viewer: Viewer | null,
  { pathname, search }: Place,
): string | null {
  const paths = pathsIn(languageOf(pathname));
  if (visitorsOnly && viewer) return wantedPage({ pathname, search }) ?? paths.members;
  if (!permission || viewer?.permissions.includes(permission)) return null;
  const next = new URLSearchParams({ next: pathname + search });
  if (!viewer) return `${paths.login}?${next}`;
  if (viewer.needsSecondFactor) return `${paths.twoStepLogin}?${next}`;
  return `${paths.dashboard}?denied`;
}
