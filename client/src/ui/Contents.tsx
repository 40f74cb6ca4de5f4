import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Card } from './layout';
import { TextLink } from './links';
import { columnsOf, SCREEN_ONLY } from './theme/measures';
import { useText } from './useText';

export interface Part {
  id: string;
  title: string;
  lang?: string;
}

interface Props {
  parts: Part[];
  title?: string;
  /** For parts that are read in order. */
  isNumbered?: boolean;
  /** After the list. */
  children?: ReactNode;
}

/** A page with fewer parts is quicker to scroll. */
const FEWEST_PARTS = 3;

/** The list of a long page's parts. At 400% zoom, such a page is dozens of screens. */
export function Contents({ parts, title, isNumbered, children }: Props): ReactNode {
  const t = useText();
  const heading = useId();
  const { search } = useLocation();
  if (parts.length < FEWEST_PARTS && !children) return null;
  const List = isNumbered ? 'ol' : 'ul';
  return (
    <Card
      as="nav"
      aria-labelledby={heading}
      data-testid="contents"
      sx={{
        gap: 1,
        '& a': { py: 1, lineHeight: 1.35, overflowWrap: 'anywhere' },
        '& ol': { pl: '1.5em' },
        '& ul': {
          display: 'grid',
          gridTemplateColumns: columnsOf(15, 'auto-fill'),
          columnGap: 3,
          p: 0,
          listStyle: 'none',
        },
        ...SCREEN_ONLY,
      }}
    >
      <Typography variant="h3" component="h2" id={heading}>
        {title ?? t('common.contents')}
      </Typography>
      <List>
        {parts.map(({ id, title, lang }) => (
          <li key={id}>
            <TextLink to={{ search, hash: id }} lang={lang}>
              {title}
            </TextLink>
          </li>
        ))}
      </List>
      {children}
    </Card>
  );
}
