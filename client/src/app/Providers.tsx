import { CacheProvider, type EmotionCache } from '@emotion/react';
import type { Language } from '@shared/languages';
import type { ReactNode } from 'react';
import { Preloaded, type PageData, type PageReaders } from '../lib/api/preloaded';
import { SessionProvider, type Viewer } from '../lib/session/SessionProvider';
import { SiteProvider, type SiteFacts } from '../lib/site/SiteProvider';
import { DisplayProvider, type Display } from '../ui/theme/DisplayProvider';
import { PreferredLanguage } from './shell/LanguageOffer';

export const PAGE_STATE_ID = 'page-state';

/** What the server rendered the page with, which the browser needs in order to render the same. */
export interface PageState extends PageData {
  viewer: Viewer | null;
  site: SiteFacts;
  display: Display;
  preferredLanguage: Language | undefined;
}

interface Props {
  state: PageState;
  styleCache: EmotionCache;
  /** On the server only. */
  readers?: PageReaders;
  children: ReactNode;
}

export function Providers({ state, styleCache, readers, children }: Props): ReactNode {
  return (
    <CacheProvider value={styleCache}>
      <DisplayProvider initial={state.display}>
        <SessionProvider initial={state.viewer}>
          <PreferredLanguage value={state.preferredLanguage}>
            <Preloaded value={{ ...readers, apiCache: state.apiCache, readings: state.readings }}>
              <SiteProvider initial={state.site}>{children}</SiteProvider>
            </Preloaded>
          </PreferredLanguage>
        </SessionProvider>
      </DisplayProvider>
    </CacheProvider>
  );
}
