import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card, IconTile, Prose } from './layout';

interface Props {
  icon: LucideIcon;
  title: string;
  body: string;
  /** Of the title and body, if not the page's. */
  lang?: string;
  level?: 'h2' | 'h3';
  children?: ReactNode;
}

export function IconCard({
  icon: Icon,
  title,
  body,
  lang,
  level = 'h3',
  children,
}: Props): ReactNode {
  return (
    <Card>
      <IconTile>
        <Icon />
      </IconTile>
      <Typography variant="h3" component={level} lang={lang}>
        {title}
      </Typography>
      <Prose lang={lang} sx={{ flexGrow: 1 }}>
        {body}
      </Prose>
      {children && <Box sx={{ '&:empty': { display: 'none' } }}>{children}</Box>}
    </Card>
  );
}
