import { styled } from '@mui/material/styles';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { FLOATING } from './theme/looks';
import { SHORT, TARGET } from './theme/measures';
import { color } from './theme/palettes';

const Details = styled('details')({
  '& > summary': {
    display: 'flex',
    alignItems: 'center',
    gap: 8,
    minHeight: TARGET,
    padding: '0 10px',
    borderRadius: 10,
    lineHeight: 1.2,
    cursor: 'pointer',
    outlineOffset: -3,
    '&::-webkit-details-marker': { display: 'none' },
  },
  '& > summary:hover, &[open] > summary': { background: color.raised },
});

const Panel = styled('div')({
  position: 'absolute',
  zIndex: 2,
  top: 'calc(100% + 4px)',
  display: 'grid',
  gap: 4,
  width: 'min(21rem, 100% - 16px)',
  maxHeight: 'calc(100vh - 7rem)',
  overflowY: 'auto',
  padding: 14,
  fontSize: '1rem',
  background: color.surface,
  borderRadius: 16,
  ...FLOATING,
  [SHORT]: { maxHeight: 'none' },
});

interface Props {
  label: ReactNode;
  side: 'left' | 'right';
  testId: string;
  children: ReactNode;
}

/** A panel under the nearest positioned ancestor. It opens with no script, being a `details`. */
export function Dropdown({ label, side, testId, children }: Props): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  const { key } = useLocation();

  useEffect(() => {
    const close = (): void => details.current?.removeAttribute('open');
    const closeIfOutside = ({ target }: Event): void => {
      if (!details.current?.contains(target as Node)) close();
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !details.current?.open) return;
      close();
      details.current.querySelector('summary')?.focus();
    };
    const listening = new AbortController();
    document.addEventListener('pointerdown', closeIfOutside, listening);
    document.addEventListener('focusin', closeIfOutside, listening);
    document.addEventListener('keydown', closeOnEscape, listening);
    return () => {
      listening.abort();
      close();
    };
  }, [key]);

  return (
    <Details ref={details} suppressHydrationWarning>
      <summary data-testid={testId}>{label}</summary>
      <Panel style={{ [side]: 8 }}>{children}</Panel>
    </Details>
  );
}
