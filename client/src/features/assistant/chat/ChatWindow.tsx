import GlobalStyles from '@mui/material/GlobalStyles';
import { styled } from '@mui/material/styles';
import useMediaQuery from '@mui/material/useMediaQuery';
import { useEffect, useRef, type ReactNode } from 'react';
import { FLOATING } from '../../../ui/theme/looks';
import { CRAMPED, SHORT } from '../../../ui/theme/measures';
import { color } from '../../../ui/theme/palettes';

const Frame = styled('dialog')(({ theme }) => ({
  position: 'fixed',
  zIndex: theme.zIndex.drawer,
  inset: 'auto 16px 16px auto',
  width: 384,
  height: 600,
  maxWidth: 'none',
  maxHeight: 'calc(100% - 32px)',
  margin: 0,
  padding: 0,
  overflow: 'hidden',
  flexDirection: 'column',
  color: color.text,
  background: color.surface,
  borderRadius: 20,
  ...FLOATING,
  '&[open]': { display: 'flex' },
  '&:focus-visible': { outline: 'none' },
  [CRAMPED]: {
    inset: 0,
    width: '100%',
    height: '100%',
    maxHeight: 'none',
    border: 0,
    borderRadius: 0,
  },
  // Under zoom it scrolls as one: a fixed title and field would leave no room for the reply.
  [SHORT]: { overflowY: 'auto', '&[open]': { display: 'block' } },
}));

interface Props {
  isOpen: boolean;
  labelledBy: string;
  onClose: () => void;
  children: ReactNode;
}

/** A panel beside the page or, where there is no room, a modal over all of it. */
export function ChatWindow({ isOpen, labelledBy, onClose, children }: Props): ReactNode {
  const frame = useRef<HTMLDialogElement>(null);
  const isCramped = useMediaQuery(CRAMPED, { noSsr: true });

  useEffect(() => {
    const dialog = frame.current;
    if (!isOpen || !dialog) return;
    const opener = document.activeElement as HTMLElement | null;
    if (isCramped) dialog.showModal();
    else dialog.show();
    // On a phone, the keyboard would cover the notice on who reads the chat.
    (isCramped ? dialog : dialog.querySelector('textarea'))?.focus();
    return () => {
      dialog.close();
      opener?.focus({ preventScroll: true });
    };
  }, [isOpen, isCramped]);

  return (
    <Frame
      ref={frame}
      tabIndex={-1}
      aria-labelledby={labelledBy}
      data-testid="chat"
      onCancel={onClose}
      // A link to one of our pages would open under it.
      onClick={({ target }) =>
        isCramped && (target as Element).closest('a[href^="/"]') && onClose()
      }
      onKeyDown={({ key, nativeEvent }) =>
        key === 'Escape' && !nativeEvent.isComposing && onClose()
      }
    >
      {isOpen && isCramped && <GlobalStyles styles={{ html: { overflow: 'hidden' } }} />}
      {children}
    </Frame>
  );
}
