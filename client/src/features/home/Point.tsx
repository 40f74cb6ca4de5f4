import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { langOf } from '../../lib/language-names';
import { IconTile, Prose } from '../../ui/layout';

/** An icon, a heading and a paragraph, with no card around them. */
export function Point({
  icon: Icon,
  title,
  body,
  language = null,
}: {
  icon: LucideIcon;
  title: string;
  body: string;
  language?: string | null;
}): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'auto minmax(0, 1fr)',
        alignContent: 'start',
        alignItems: 'center',
        gap: '12px 16px',
      }}
    >
      <IconTile>
        <Icon />
      </IconTile>
      <div>
        <Typography variant="h3" lang={langOf(language)}>
          {title}
        </Typography>
        <LanguageNote language={language} />
      </div>
      <Prose lang={langOf(language)} sx={{ gridColumn: '1 / -1' }}>
        {body}
      </Prose>
    </Box>
  );
}
