import Typography from '@mui/material/Typography';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card, IconTile, Prose } from './layout';

interface Props {
  icon: LucideIcon;
  title: string;
  body: string;
  level?: 'h2' | 'h3';
  children?: ReactNode;
}

export function IconCard({ icon: Icon, title, body, level = 'h3', children }: Props): ReactNode {
  return (
    <Card>
      <IconTile>
        <Icon />
      </IconTile>
      <Typography variant="h3" component={level}>
        {title}
      </Typography>
      <Prose sx={{ flexGrow: 1 }}>{body}</Prose>
      {children && <div>{children}</div>}
    </Card>
  );
}
