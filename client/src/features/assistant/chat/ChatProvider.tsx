import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { MessageCircleQuestion } from 'lucide-react';
import { createContext, useState, type ReactNode } from 'react';
import { withMessages } from '../../../lib/messages';
import { usePaths } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { CloseButton } from '../../../ui/CloseButton';
import { Contained, Crashed } from '../../../ui/Contained';
import { TextLink } from '../../../ui/links';
import { CRAMPED, TARGET } from '../../../ui/theme/measures';
import { color } from '../../../ui/theme/palettes';
import { useHydrated } from '../../../ui/useHydrated';
import { useRequiredContext } from '../../../ui/useRequiredContext';
import { useText } from '../../../ui/useText';
import type * as PanelModule from './ChatPanel';

const OpenChat = createContext<(() => void) | null>(null);

export const useOpenChat = (): (() => void) => useRequiredContext(OpenChat);

/** Sea green, so that it never merges with an amber button that scrolls under it. */
const floating = {
  position: 'fixed',
  zIndex: 'speedDial',
  right: 16,
  bottom: 16,
  width: 60,
  height: 60,
  fontSize: 26,
  color: color.page,
  background: color.calm,
  border: `2px solid ${color.page}`,
  borderRadius: '50%',
  boxShadow: 8,
  '&:hover': { background: color.accent },
  '& span': { display: 'none' },
  // With no margin to float in, it is a bar of its own, which hides no half of a line.
  [CRAMPED]: {
    inset: 'auto 0 0',
    gap: 1,
    width: '100%',
    height: 'auto',
    minHeight: TARGET,
    font: 'inherit',
    fontWeight: 600,
    color: color.calm,
    background: color.surface,
    border: 0,
    borderTop: `2px solid ${color.calm}`,
    borderRadius: 0,
    outlineOffset: '-5px !important',
    '&:hover': { background: color.raised },
    '& span': { display: 'inline' },
    // As the header does, it lets go where every line counts. The menu then leads to it.
    position: 'var(--bars, fixed)',
  },
  '@media print': { display: 'none' },
} as const;

const inPlaceOfPanel = {
  position: 'fixed',
  zIndex: 'drawer',
  right: 6,
  bottom: 6,
  maxWidth: 'min(22rem, 100vw - 12px)',
} as const;

/** The floating button. The rest of the chat is downloaded when it is first opened. */
export function ChatProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const hydrated = useHydrated();
  const { viewer } = useSession();
  const [panel, setPanel] = useState<typeof PanelModule | 'unreachable'>();
  const [isOpen, setOpen] = useState(false);

  function open(): void {
    void withMessages(['chat', 'common', 'errors'], import('./ChatPanel'))
      .catch(() => 'unreachable' as const)
      .then((loaded) => {
        setPanel(loaded);
        setOpen(true);
      });
  }
  const close = (): void => setOpen(false);
  const failure = (retry: () => void): ReactNode =>
    isOpen && (
      <Box sx={inPlaceOfPanel}>
        <Crashed onRetry={retry} aside={<CloseButton onClick={close} />}>
          <p>{t('chat.whenToCall')}</p>
          <TextLink to={paths.urgent}>{t('urgent.title')}</TextLink>
        </Crashed>
      </Box>
    );

  return (
    <OpenChat value={open}>
      {children}
      {hydrated && (
        <Box
          component="aside"
          aria-label={t('chat.title')}
          sx={{ [CRAMPED]: { minHeight: TARGET } }}
        >
          <ButtonBase
            aria-label={t('chat.open')}
            aria-haspopup="dialog"
            aria-expanded={isOpen}
            // The open panel lies over it.
            tabIndex={isOpen ? -1 : 0}
            onClick={open}
            data-testid="open-chat"
            sx={floating}
          >
            <MessageCircleQuestion />
            <span>{t('chat.title')}</span>
          </ButtonBase>
          {/* Chrome remembers a failed import until the page is loaded again. */}
          {panel === 'unreachable' && failure(() => location.reload())}
          {/* The key forgets the conversation at logout: the next person may share this browser. */}
          {typeof panel === 'object' && (
            <Contained key={viewer?.id} fallback={failure}>
              <panel.ChatPanel isOpen={isOpen} onClose={close} />
            </Contained>
          )}
        </Box>
      )}
    </OpenChat>
  );
}
