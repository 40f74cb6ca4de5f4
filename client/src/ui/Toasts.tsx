import Box from '@mui/material/Box';
import { createContext, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useLocation } from 'react-router-dom';
import { CloseButton } from './CloseButton';
import { Notice } from './Notice';
import { CRAMPED } from './theme/measures';
import { useHydrated } from './useHydrated';
import { useRequiredContext } from './useRequiredContext';
import { useText } from './useText';

const SUCCESS_SHOWN_FOR = 10_000;

interface Toast {
  key: number;
  tone: 'success' | 'error';
  text: string;
  title?: string;
}

export interface Toaster {
  success: (text: string, title?: string) => void;
  /** Stays until it is closed, another takes its place, or the reader leaves the page. */
  error: (text: string, title?: string) => void;
  /** Gives way to an error that is showing, which may say that a change was not saved. Returns its dismissal. */
  lesserError: (text: string) => () => void;
  dismissError: () => void;
  dismissSuccess: () => void;
}

const ToastContext = createContext<Toaster | null>(null);

export const useToast = (): Toaster => useRequiredContext(ToastContext);

function covers(toast: Element, control: Element): boolean {
  const [over, under] = [toast.getBoundingClientRect(), control.getBoundingClientRect()];
  return (
    !toast.contains(control) &&
    under.bottom > over.top &&
    under.top < over.bottom &&
    under.right > over.left
  );
}

/** Shows one toast at a time: under zoom, a stack of them would cover the page. */
export function ToastProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const hydrated = useHydrated();
  const { pathname } = useLocation();
  const [toast, setToast] = useState<Toast | null>(null);
  const raised = useRef(0);
  const box = useRef<HTMLElement>(null);

  const toaster = useMemo<Toaster>(() => {
    const raise = (tone: Toast['tone']) => (text: string, title?: string) =>
      setToast({ key: ++raised.current, tone, text, title });
    const dismiss = (tone: Toast['tone']) => () =>
      setToast((shown) => (shown?.tone === tone ? null : shown));
    return {
      success: raise('success'),
      error: raise('error'),
      lesserError(text) {
        const own: Toast = { key: ++raised.current, tone: 'error', text };
        setToast((shown) => (shown?.tone === 'error' ? shown : own));
        return () => setToast((shown) => (shown === own ? null : shown));
      },
      dismissError: dismiss('error'),
      dismissSuccess: dismiss('success'),
    };
  }, []);

  useEffect(() => toaster.dismissError, [toaster, pathname]);

  useEffect(() => {
    if (toast?.tone !== 'success') return;
    const timer = setTimeout(() => setToast(null), SUCCESS_SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [toast]);

  // It moves to the top of the screen when a wrong field, or the button that ends a form, comes under it.
  useEffect(() => {
    const region = box.current;
    if (!toast || !region) return;
    function makeWay(): void {
      delete region!.dataset.atTop;
      const controls = [
        ...(document.querySelector('[role="dialog"]') ?? document).querySelectorAll(
          '[type="submit"], [aria-invalid="true"]',
        ),
      ];
      if (controls.some((control) => covers(region!, control))) region!.dataset.atTop = '';
    }
    const frame = requestAnimationFrame(makeWay);
    document.addEventListener('scroll', makeWay, { capture: true, passive: true });
    return () => {
      cancelAnimationFrame(frame);
      document.removeEventListener('scroll', makeWay, { capture: true });
    };
  }, [toast]);

  // It gives way to a control that the keyboard reaches underneath it.
  useEffect(() => {
    if (!toast) return;
    const giveWay = ({ key, target }: KeyboardEvent): void => {
      if (key === 'Tab' && box.current && covers(box.current, target as Element)) setToast(null);
    };
    document.addEventListener('keyup', giveWay);
    return () => document.removeEventListener('keyup', giveWay);
  }, [toast]);

  const region = (
    <Box
      ref={box}
      role="status"
      sx={{
        position: 'fixed',
        zIndex: 'snackbar',
        // Clear of the chat's button, and of those that end a form, which are on the left.
        bottom: 96,
        right: 16,
        width: 'min(22rem, 100vw - 32px)',
        boxShadow: toast ? 12 : 0,
        borderRadius: '14px',
        '&&[data-at-top]': { top: 6, bottom: 'auto' },
        [CRAMPED]: {
          bottom: 6,
          right: 6,
          width: 'min(22rem, 100vw - 12px)',
          maxHeight: '45vh',
          overflowY: 'auto',
        },
      }}
    >
      {toast && (
        <Notice
          key={toast.key}
          tone={toast.tone}
          heading={toast.title ?? t(`toast.${toast.tone}`)}
          aside={<CloseButton onClick={() => setToast(null)} />}
          data-toast
          data-testid={`toast-${toast.tone}`}
        >
          {toast.text}
        </Notice>
      )}
    </Box>
  );

  return (
    <ToastContext value={toaster}>
      {children}
      {/* Outside the root, whose other children an open dialog hides from screen readers. */}
      {hydrated && createPortal(region, document.body)}
    </ToastContext>
  );
}
