import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Container from '@mui/material/Container';
import { styled } from '@mui/material/styles';
import { Compass, Menu, MessageCircleQuestion, Search, Siren, Sun } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useOpenChat } from '../../features/assistant/chat/ChatProvider';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { Dropdown } from '../../ui/Dropdown';
import { LinkButton } from '../../ui/links';
import { Logo } from '../../ui/Logo';
import { TARGET, widerThan } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useHydrated } from '../../ui/useHydrated';
import { useText } from '../../ui/useText';
import { DisplayMenu } from './DisplayMenu';
import { LanguageMenu } from './LanguageMenu';
import { NavLink } from './NavLink';
import { SECTIONS } from './sections';

const SOLID_AFTER = 20;
const WIDE = widerThan(68);

function onScroll(listener: () => void): () => void {
  window.addEventListener('scroll', listener, { passive: true });
  return () => window.removeEventListener('scroll', listener);
}

const Bar = styled(Container)({
  position: 'relative',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  columnGap: 8,
});

const SkipLink = styled('a')({
  position: 'absolute',
  zIndex: 3,
  padding: '12px 20px',
  background: color.raised,
  outlineOffset: -3,
  '&:not(:focus)': { clipPath: 'inset(50%)' },
});

const WAYS_IN = [
  ['guide', Compass],
  ['living', Sun],
  ['search', Search],
  ['urgent', Siren],
] as const;

/** In the menu or, where there is room, in the row of settings. */
function WaysIn(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { pathname } = useLocation();
  return WAYS_IN.map(([page, Icon]) => (
    <NavLink
      key={page}
      to={paths[page]}
      aria-current={pathname === paths[page] ? 'page' : undefined}
      data-testid={`nav-${page}`}
      sx={{ justifyContent: 'flex-start', gap: 1 }}
    >
      <Icon />
      {t(`nav.${page}`)}
    </NavLink>
  ));
}

function Navigation({ size }: { size?: 'small' }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { pathname } = useLocation();
  const { viewer } = useSession();
  const [quiet, strong] = viewer
    ? (['dashboard', 'members'] as const)
    : (['contact', 'login'] as const);
  return (
    <>
      {SECTIONS.map((section) => (
        <NavLink key={section} to={`${paths.home}#${section}`} data-testid={`nav-${section}`}>
          {t(`nav.${section}`)}
        </NavLink>
      ))}
      <NavLink
        to={paths.variants}
        aria-current={pathname === paths.variants ? 'page' : undefined}
        data-testid="nav-variants"
      >
        {t('nav.variants')}
      </NavLink>
      <LinkButton to={paths[quiet]} size={size} data-testid={`nav-${quiet}`}>
        {t(`nav.${quiet}`)}
      </LinkButton>
      <LinkButton to={paths[strong]} size={size} variant="contained" data-testid={`nav-${strong}`}>
        {t(`nav.${strong}`)}
      </LinkButton>
    </>
  );
}

export function Header(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const hydrated = useHydrated();
  const openChat = useOpenChat();
  const scrolled = useSyncExternalStore(
    onScroll,
    () => window.scrollY > SOLID_AFTER,
    () => false,
  );

  return (
    <Box
      component="header"
      data-solid={scrolled}
      sx={{
        // The row of settings scrolls away, and the rest stays. Where room is short, nothing does.
        position: 'var(--bars, sticky)' as 'sticky',
        top: `var(--header-top, ${-TARGET}px)`,
        zIndex: 'appBar',
        // With no script to notice scrolling, it must hide what passes under it from the start.
        background: scrolled ? color.surface : hydrated ? 'transparent' : color.page,
        borderBottom: `1px solid ${scrolled ? color.line : 'transparent'}`,
        transition: 'background 150ms',
      }}
    >
      <SkipLink href="#main">{t('nav.skip')}</SkipLink>
      <Box
        sx={{ fontSize: '0.9rem', boxShadow: `0 1px ${color.line}`, '& summary': { mx: -1.25 } }}
      >
        <Bar sx={{ columnGap: 3 }}>
          <DisplayMenu />
          <Box
            component="nav"
            aria-label={t('nav.waysIn')}
            sx={{ display: 'none', [WIDE]: { display: 'flex', gap: 0.5 } }}
          >
            <WaysIn />
          </Box>
          <LanguageMenu />
        </Bar>
      </Box>
      <Bar sx={{ py: 1.25, rowGap: 1 }}>
        <Box
          component={Link}
          to={paths.home}
          sx={{ display: 'flex', minHeight: TARGET, textDecoration: 'none' }}
        >
          <Logo />
        </Box>
        <Box
          component="nav"
          aria-label={t('nav.main')}
          sx={{
            display: 'none',
            [WIDE]: { display: 'flex', alignItems: 'center', gap: 0.5, fontSize: '0.95rem' },
            '& .MuiButton-root': { ml: 0.75 },
          }}
        >
          <Navigation size="small" />
        </Box>
        <Box
          sx={{
            [WIDE]: { display: 'none' },
            '& summary': {
              fontWeight: 600,
              px: 1.75,
              border: `2px solid ${color.border}`,
              borderRadius: '24px',
            },
          }}
        >
          <Dropdown
            side="right"
            testId="menu"
            label={
              <>
                <Menu />
                {t('nav.menu')}
              </>
            }
          >
            <Box component="nav" aria-label={t('nav.main')} sx={{ display: 'grid', gap: 1 }}>
              <WaysIn />
              {hydrated && (
                <Button onClick={openChat} data-testid="nav-chat">
                  <MessageCircleQuestion />
                  {t('chat.title')}
                </Button>
              )}
              <Navigation />
            </Box>
          </Dropdown>
        </Box>
      </Bar>
    </Box>
  );
}
