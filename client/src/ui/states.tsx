import CircularProgress from '@mui/material/CircularProgress';
import { styled } from '@mui/material/styles';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { color } from './theme/palettes';
import { useText } from './useText';

const Placeholder = styled('div')({
  display: 'grid',
  justifyItems: 'center',
  gap: 12,
  padding: '48px 16px',
  textAlign: 'center',
  color: color.muted,
  border: `1px dashed ${color.border}`,
  borderRadius: 16,
});

export function Loading(): ReactNode {
  const t = useText();
  return (
    <Placeholder role="status" data-testid="loading" sx={{ borderColor: 'transparent' }}>
      <CircularProgress aria-hidden />
      {t('common.loading')}
    </Placeholder>
  );
}

export function Empty({ children }: { children: string }): ReactNode {
  return (
    <Placeholder role="status" data-testid="empty">
      <Inbox style={{ fontSize: 32 }} />
      {children}
    </Placeholder>
  );
}
