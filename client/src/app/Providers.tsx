import type { ApolloClient, NormalizedCacheObject } from '@apollo/client';
import { CacheProvider, type EmotionCache } from '@emotion/react';
import type { Language } from '@shared/languages';
import type { ReactNode } from 'react';
import { Preloaded } from '../lib/api/preloaded';
import { SessionProvider, type Viewer } from '../lib/session/SessionProvider';
import { SiteProvider, type SiteFacts } from '../lib/site/SiteProvider';
import { DisplayProvider, type Display } from '../ui/theme/DisplayProvider';
import { PreferredLanguage } from './shell/LanguageOffer';

export const STYLE_KEY = 'css';
export const PAGE_STATE_ID = 'page-state';

/** What the server rendered the page with, which the browser needs in order to render the same. */
export interface PageState {
  viewer: Viewer | null;
  site: SiteFacts;
  /** What the landing page's loader read, if this is that page. */
  home?: unknown;
  display: Display;
  preferredLanguage: Language | undefined;
  apiCache: NormalizedCacheObject;
}

interface Props {
  state: PageState;
  styleCache: EmotionCache;
  /** On the server only. */
  requestClient?: ApolloClient;
  children: ReactNode;
}

export function Providers({ state, styleCache, requestClient, children }: Props): ReactNode {
  return (
    <CacheProvider value={styleCache}>
      <DisplayProvider initial={state.display}>
        <SessionProvider initial={state.viewer}>
          <PreferredLanguage value={state.preferredLanguage}>
            <Preloaded value={{ requestClient, apiCache: state.apiCache }}>
              <SiteProvider initial={state.site}>{children}</SiteProvider>
            </Preloaded>
          </PreferredLanguage>
        </SessionProvider>
      </DisplayProvider>
    </CacheProvider>
  );
}
