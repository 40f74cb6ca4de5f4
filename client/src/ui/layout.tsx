import { styled } from '@mui/material/styles';
import { columnsOf, PHONE, READING_WIDTH, widerThan } from './theme/measures';
import { color } from './theme/palettes';

export const Card = styled('div')({
  display: 'flex',
  flexDirection: 'column',
  gap: 14,
  minWidth: 0,
  padding: 'clamp(16px, 3vw, 30px)',
  // A band that has the cards' own colour gives them another.
  background: `var(--card, ${color.surface})`,
  border: `1px solid ${color.line}`,
  borderRadius: 20,
});

/** Equal columns of at least `min` rem. With `fill`, a lone item keeps to one column. */
export const Columns = styled('div', {
  shouldForwardProp: (name) => !['min', 'fill', 'sx', 'as'].includes(name as string),
})<{ min: number; fill?: boolean }>(({ min, fill }) => ({
  display: 'grid',
  gridTemplateColumns: columnsOf(min, fill ? 'auto-fill' : 'auto-fit'),
  gap: 22,
  padding: 0,
  listStyle: 'none',
}));

/** Three abreast or one below another, never two and a straggler. */
export const Trio = styled('div')({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 22,
  [widerThan(54)]: { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' },
});

/** Side by side, wrapping when they must. */
export const Row = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 12,
  padding: 0,
  listStyle: 'none',
  '& > *': { minWidth: 0 },
  [PHONE]: { '& > .MuiButton-sizeMedium:not(.MuiButton-text)': { flexGrow: 1 } },
});

/** Above a list: its search field, which takes the spare room, then its filters and buttons. */
export const Toolbar = styled(Row)({
  alignItems: 'flex-end',
  gap: 16,
  '& > :has(select)': { flexGrow: 1 },
  '& > :has([type="search"])': { flex: '100 1 100%', [widerThan(48)]: { flexBasis: '16rem' } },
  '& > button': { minHeight: 50 },
  [PHONE]: { '& > *': { flexGrow: 1 } },
});

/** Running text. Line breaks in it are kept. */
export const Prose = styled('p')({
  maxWidth: READING_WIDTH,
  color: color.muted,
  whiteSpace: 'pre-line',
  // At the largest text size, one Russian word can be wider than a phone.
  overflowWrap: 'anywhere',
});

export const SmallPrint = styled(Prose)({ fontSize: '0.9rem' });

/** Names a value. Its weight sets it apart, as the dim theme has hardly two shades of text. */
export const TERM = { fontSize: '0.9rem', fontWeight: 600, color: color.muted };

export const Badge = styled('span')({
  display: 'inline-flex',
  alignItems: 'baseline',
  gap: 6,
  maxWidth: '100%',
  overflowWrap: 'anywhere',
  padding: '3px 12px',
  fontSize: '0.9rem',
  lineHeight: 1.4,
  background: color.raised,
  border: `1px solid ${color.line}`,
  borderRadius: 14,
  '& svg': { alignSelf: 'center' },
});

/** Holds the icon that heads a card. */
export const IconTile = styled('span')({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: 54,
  height: 54,
  fontSize: 24,
  color: color.accent,
  background: color.raised,
  border: `1px solid ${color.line}`,
  borderRadius: 16,
});
