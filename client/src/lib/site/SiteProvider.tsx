import { DEFAULT_LANGUAGE } from '@shared/languages';
import { createContext, useMemo, useState, type ReactNode } from 'react';
import { useRequiredContext } from '../../ui/useRequiredContext';
import { SiteDocument, type SiteQuery } from './Site.generated';

export type SiteFacts = SiteQuery['site'];
type Site = SiteFacts & { refetch: () => Promise<void> };

const SiteContext = createContext<Site | null>(null);

export const useSite = (): Site => useRequiredContext(SiteContext);

/** Holds what an admin has set for the whole site. Like the session, it needs no GraphQL client. */
export function SiteProvider({
  initial,
  children,
}: {
  initial: SiteFacts;
  children: ReactNode;
}): ReactNode {
  const [facts, setFacts] = useState(initial);
  const site = useMemo<Site>(
    () => ({
      ...facts,
      async refetch() {
        const { plainQuery } = await import('../api/plain-query');
        setFacts(((await plainQuery(SiteDocument, DEFAULT_LANGUAGE)) as SiteQuery).site);
      },
    }),
    [facts],
  );
  return <SiteContext value={site}>{children}</SiteContext>;
}
