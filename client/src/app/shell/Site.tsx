import Box from '@mui/material/Box';
import { lazy, Suspense, type ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { ChatProvider } from '../../features/assistant/chat/ChatProvider';
import { useLanguage } from '../../lib/paths';
import { Translated } from '../../lib/Translated';
import { useSession } from '../../lib/session/SessionProvider';
import { Contained } from '../../ui/Contained';
import { ToastProvider } from '../../ui/Toasts';
import { useHydrated } from '../../ui/useHydrated';
import { Footer } from './Footer';
import { Header } from './Header';
import { LanguageOffer } from './LanguageOffer';
import { NextPageNotice } from './NextPageNotice';
import { ScriptNotice } from './ScriptNotice';
import { useOwnFonts } from './useOwnFonts';
import { useRouteEffects } from './useRouteEffects';
import { useScrollPlace } from './useScrollPlace';
import { useUrgentCopy } from './useUrgentCopy';

// If its code cannot be fetched, the page is still worth reading.
const SessionKeeper = lazy(() =>
  import('../../lib/session/SessionKeeper').catch(() => ({ default: (): ReactNode => null })),
);

/** What every page has around it. */
export function Site(): ReactNode {
  const language = useLanguage();
  const { viewer } = useSession();
  const hydrated = useHydrated();
  useRouteEffects();
  useOwnFonts();
  useScrollPlace();
  useUrgentCopy();

  return (
    <Translated language={language}>
      <ToastProvider>
        {/* Around the box, whose containment would pin the floating chat to it. */}
        <ChatProvider>
          <Box
            data-ready={hydrated || undefined}
            sx={{
              display: 'flex',
              flexDirection: 'column',
              minHeight: '100vh',
              containerType: 'inline-size',
            }}
          >
            <Header />
            <Box component="main" id="main" tabIndex={-1} sx={{ flex: 1 }}>
              <LanguageOffer />
              <Outlet />
            </Box>
            <Contained>
              <Footer />
            </Contained>
            <ScriptNotice />
          </Box>
        </ChatProvider>
        <NextPageNotice />
        {hydrated && viewer && (
          <Suspense>
            <SessionKeeper />
          </Suspense>
        )}
      </ToastProvider>
    </Translated>
  );
}
