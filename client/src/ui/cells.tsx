import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import { CircleCheck, CircleDashed, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Row, SmallPrint } from './layout';
import { Unseen } from './links';
import { CRAMPED } from './theme/measures';
import { color } from './theme/palettes';
import { useText } from './useText';

export const NoWrap = styled('span')({ whiteSpace: 'nowrap', [CRAMPED]: { whiteSpace: 'normal' } });

export function TwoLines({ first, second }: { first: ReactNode; second: ReactNode }): ReactNode {
  return (
    <div>
      {first}
      {second && <SmallPrint sx={{ fontWeight: 400 }}>{second}</SmallPrint>}
    </div>
  );
}

export function PublicationStatus({ published }: { published: boolean }): ReactNode {
  const t = useText();
  return (
    <Badge
      data-testid={published ? 'published' : 'draft'}
      sx={{
        whiteSpace: 'nowrap',
        ...(!published && { background: 'none', border: `1px dashed ${color.border}` }),
      }}
    >
      {published ? <CircleCheck style={{ color: color.success }} /> : <CircleDashed />}
      {t(published ? 'common.published' : 'common.draft')}
    </Badge>
  );
}

interface RowActionsProps {
  /** Tells a screen reader which row each button is for. */
  name: string;
  /** Of the name. */
  lang?: string;
  onEdit?: () => void;
  onDelete: () => void;
  /** More buttons, between Edit and Delete. */
  children?: ReactNode;
}

export function RowActions({ name, lang, onEdit, onDelete, children }: RowActionsProps): ReactNode {
  const t = useText();
  return (
    <Row sx={{ gap: 0, mx: -1.5 }}>
      {onEdit && (
        <Button variant="text" size="small" onClick={onEdit} data-testid="edit">
          {t('common.edit')}
          <Unseen lang={lang}>{name}</Unseen>
        </Button>
      )}
      {children}
      <Button variant="text" size="small" color="error" onClick={onDelete} data-testid="delete">
        <Trash2 />
        {t('common.delete')}
        <Unseen lang={lang}>{name}</Unseen>
      </Button>
    </Row>
  );
}
