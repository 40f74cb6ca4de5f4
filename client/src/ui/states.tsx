import CircularProgress from '@mui/material/CircularProgress';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Dusk } from './Dusk';
import { Prose } from './layout';
import { color } from './theme/palettes';
import { useText } from './useText';

const Placeholder = styled('div')({
  display: 'grid',
  justifyItems: 'center',
  gap: 12,
  padding: '48px 16px',
  textAlign: 'center',
  color: color.muted,
});

export function Loading(): ReactNode {
  const t = useText();
  return (
    <Placeholder role="status" data-testid="loading">
      <CircularProgress aria-hidden />
      {t('common.loading')}
    </Placeholder>
  );
}

export function Empty({ children }: { children: string }): ReactNode {
  return (
    <Placeholder
      role="status"
      data-testid="empty"
      sx={{
        py: 4,
        background: color.surface,
        border: `1px solid ${color.line}`,
        borderRadius: '20px',
      }}
    >
      <Dusk width={120} />
      <Prose>{children}</Prose>
    </Placeholder>
  );
}
