import { languageOf, pathsIn } from '../lib/paths';
import type { Viewer } from '../lib/session/SessionProvider';
import type { PageInfo } from './page-info';

/** A path of ours after the language, so that a crafted link cannot send a member elsewhere. */
const OWN_PAGE = /^\/(?:en|ru|pt)(\/[\w/-]*(?:\?\S*)?)$/;

/**
 * Where this reader must go instead of this page, if anywhere. It only spares her a page of
 * errors: the server checks each operation itself.
 */
export function accessRedirect(
  { permission, visitorsOnly }: PageInfo,
  viewer: Viewer | null,
  { pathname, search }: { pathname: string; search: string },
): string | null {
  const paths = pathsIn(languageOf(pathname));
  if (visitorsOnly && viewer) {
    const wanted = OWN_PAGE.exec(new URLSearchParams(search).get('next') ?? '')?.[1];
    return wanted ? paths.home + wanted : paths.members;
  }
  if (!permission || viewer?.permissions.includes(permission)) return null;
  if (!viewer) return `${paths.login}?${new URLSearchParams({ next: pathname + search })}`;
  return `${paths.dashboard}?denied`;
}
