import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card, IconTile, Prose, Row } from './layout';
import { widerThan } from './theme/measures';

interface Props {
  icon: LucideIcon;
  title: string;
  body: string;
  /** Of the title and body, if not the page's. */
  lang?: string;
  level?: 'h2' | 'h3';
  children?: ReactNode;
}

/** As wide as the page, a card has its button beside its text. */
const BANNER = {
  [widerThan(56)]: {
    flexDirection: 'row',
    alignItems: 'flex-end',
    justifyContent: 'space-between',
  },
};

export function IconCard({
  icon: Icon,
  title,
  body,
  lang,
  level = 'h3',
  children,
}: Props): ReactNode {
  return (
    <Card sx={{ containerType: 'inline-size' }}>
      <Row sx={{ gap: '12px 16px' }}>
        <IconTile>
          <Icon />
        </IconTile>
        <Typography variant="h3" component={level} lang={lang} sx={{ flex: '1 1 12rem' }}>
          {title}
        </Typography>
      </Row>
      <Box sx={{ display: 'flex', flexDirection: 'column', flexGrow: 1, gap: 2, ...BANNER }}>
        <Prose lang={lang} sx={{ flexGrow: 1 }}>
          {body}
        </Prose>
        {children && <Box sx={{ '&:empty': { display: 'none' } }}>{children}</Box>}
      </Box>
    </Card>
  );
}
