import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Card, Row, SmallPrint } from '../../../ui/layout';
import { color } from '../../../ui/theme/palettes';

interface Item {
  id: string;
  name: string;
  detail: string;
  action: ReactNode;
}

export function ItemList({ items }: { items: Item[] }): ReactNode {
  return (
    <Card as="ul" sx={{ gap: 0, py: 1, '& li + li': { borderTop: `1px solid ${color.line}` } }}>
      {items.map(({ id, name, detail, action }) => (
        <Row as="li" key={id} sx={{ justifyContent: 'space-between', py: 2 }} data-testid="row">
          <div>
            <Box sx={{ fontWeight: 600 }}>{name}</Box>
            <SmallPrint>{detail}</SmallPrint>
          </div>
          {action}
        </Row>
      ))}
    </Card>
  );
}
