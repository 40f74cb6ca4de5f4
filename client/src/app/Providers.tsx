import { CacheProvider, type EmotionCache } from '@emotion/react';
import type { Language } from '@shared/languages';
import type { ReactNode } from 'react';
import { SessionProvider, type Viewer } from '../lib/session/SessionProvider';
import { DisplayProvider, type Display } from '../ui/theme/DisplayProvider';
import { PreferredLanguage } from './shell/LanguageOffer';

export const STYLE_KEY = 'css';
export const PAGE_STATE_ID = 'page-state';

/** What the server rendered the page with, which the browser needs in order to render the same. */
export interface PageState {
  viewer: Viewer | null;
  display: Display;
  preferredLanguage: Language | undefined;
}

interface Props {
  state: PageState;
  styleCache: EmotionCache;
  children: ReactNode;
}

export function Providers({ state, styleCache, children }: Props): ReactNode {
  return (
    <CacheProvider value={styleCache}>
      <DisplayProvider initial={state.display}>
        <SessionProvider initial={state.viewer}>
          <PreferredLanguage value={state.preferredLanguage}>{children}</PreferredLanguage>
        </SessionProvider>
      </DisplayProvider>
    </CacheProvider>
  );
}
