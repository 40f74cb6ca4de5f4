import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Row } from './layout';
import { NewTabLink } from './links';
import { color } from './theme/palettes';
import { useText } from './useText';

export interface Source {
  title: string;
  url: string;
}

export function Sources({ sources }: { sources: readonly Source[] }): ReactNode {
  const t = useText();
  if (sources.length === 0) return null;
  return (
    <Box component="details" sx={{ fontSize: '0.9rem', color: color.muted }} data-testid="sources">
      <Box component="summary" sx={{ py: 1.25, width: 'fit-content', cursor: 'pointer' }}>
        {t('common.sources', { count: sources.length })}
      </Box>
      <Row as="ul" sx={{ gap: '0 24px' }} lang="en">
        {sources.map(({ title, url }) => (
          <li key={title + url}>
            <NewTabLink href={url}>{title}</NewTabLink>
          </li>
        ))}
      </Row>
    </Box>
  );
}
