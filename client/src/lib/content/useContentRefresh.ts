import { useLiveRefresh } from '../api/useLiveRefresh';
import { useSite } from '../site/SiteProvider';
import { useContentChangedSubscription } from './Content.generated';

/** Reloads these queries, and the site's links and figures, whenever an admin saves content. */
export function useContentRefresh(...queries: Parameters<typeof useLiveRefresh>): void {
  useContentChangedSubscription(useLiveRefresh(useSite(), ...queries));
}
