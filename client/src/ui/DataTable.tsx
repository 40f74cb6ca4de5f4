import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { styled } from '@mui/material/styles';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import { ArrowDown, ArrowUp, ArrowUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { TERM } from './layout';
import { columnsOf, TARGET, visuallyHidden, widerThan } from './theme/measures';
import { color } from './theme/palettes';
import { useText } from './useText';

export interface Sort<Field> {
  field: Field;
  direction: 'ASC' | 'DESC';
}

export interface Column<Row, Field = never> {
  heading: string;
  cell: (row: Row) => ReactNode;
  sortBy?: Field;
  /** Holds the row's buttons, which need no label beside them. */
  isActions?: boolean;
  /** In a card, takes more room than the others. */
  isLong?: boolean;
}

interface Props<Row, Field> {
  label: string;
  /** The first names its row. */
  columns: Column<Row, Field>[];
  rows: readonly Row[];
  sort?: Sort<Field> | null;
  onSort?: (sort: Sort<Field>) => void;
}

const Frame = styled('div')({
  containerType: 'inline-size',
  background: color.surface,
  border: `1px solid ${color.line}`,
  borderRadius: 16,
  '& tbody th': { fontWeight: 600, overflowWrap: 'anywhere', minWidth: '8rem' },
  // A wish, not a minimum: room for a pair of buttons side by side.
  '& td[data-actions]:has(button:nth-of-type(2))': { width: '13.5rem' },
  // A column is as wide as its longest word, for as long as there are columns.
  '& td p': { overflowWrap: 'inherit' },
  '& tbody tr:last-of-type > *': { border: 0 },
});

/** Too narrow for its columns, a table becomes a list of labelled cards: nothing scrolls sideways. */
const stacked = {
  '& table, & thead, & tbody': { display: 'block' },
  '& thead tr': { display: 'flex', flexWrap: 'wrap', alignItems: 'center' },
  '& thead tr:has([data-sortable])::before': {
    ...TERM,
    content: 'attr(data-caption)',
    width: '100%',
    p: '12px 14px 0',
  },
  '& thead th': { border: 0, py: 0 },
  '& thead th:not([data-sortable])': { ...visuallyHidden, p: 0 },
  '& thead button': { textDecoration: 'underline', textUnderlineOffset: '0.2em' },
  '& tbody tr': {
    display: 'grid',
    gridTemplateColumns: columnsOf(12, 'auto-fill'),
    py: 1.5,
  },
  '& tbody tr + tr, & thead:has([data-sortable]) + tbody': {
    borderTop: `1px solid ${color.border}`,
  },
  '& tbody :is(th, td)': { display: 'block', py: 0.5, border: 0, overflowWrap: 'anywhere' },
  '& tbody :is(th, [data-long], [data-actions])': { gridColumn: '1 / -1' },
  [widerThan(37)]: { '& tbody td[data-long]': { gridColumn: 'span 2' } },
  '& tbody th': { fontSize: '1.1rem' },
  '&&& tbody td[data-actions]': { width: 'auto', py: 0, '&:empty': { display: 'none' } },
  '& td:not([data-actions])::before': { ...TERM, content: 'attr(data-heading)', display: 'block' },
};

/** With room to spare, a row's name gets some, and its buttons keep to one line. */
const roomy = {
  '& tbody th': { minWidth: '13rem' },
  '& td[data-actions] > div': { flexWrap: 'nowrap', width: 'max-content' },
};

const ARIA_SORT = { ASC: 'ascending', DESC: 'descending' } as const;
const SORT_ICONS = { ASC: ArrowUp, DESC: ArrowDown, NONE: ArrowUpDown };

function Heading<Row, Field>(
  props: Pick<Props<Row, Field>, 'sort' | 'onSort'> & Column<Row, Field>,
): ReactNode {
  const { heading, sortBy, sort, onSort } = props;
  if (sortBy === undefined) return <TableCell>{heading}</TableCell>;

  const direction = sort?.field === sortBy ? sort.direction : undefined;
  const Icon = SORT_ICONS[direction ?? 'NONE'];
  return (
    <TableCell aria-sort={direction && ARIA_SORT[direction]} data-sortable>
      <ButtonBase
        onClick={() => onSort?.({ field: sortBy, direction: direction === 'ASC' ? 'DESC' : 'ASC' })}
        data-testid={`sort-${String(sortBy)}`}
        sx={{
          gap: 0.75,
          minHeight: TARGET,
          font: 'inherit',
          textAlign: 'left',
          color: direction && color.accent,
        }}
      >
        {heading}
        <Icon />
      </ButtonBase>
    </TableCell>
  );
}

export function DataTable<Row extends { id: string }, Field = never>(
  props: Props<Row, Field>,
): ReactNode {
  const { label, columns, rows, sort, onSort } = props;
  const t = useText();
  const least = 12 + columns.length * 7.25;
  return (
    <Frame>
      <Box
        sx={{ [`@container (max-width: ${least}rem)`]: stacked, [widerThan(least + 16)]: roomy }}
      >
        <Table aria-label={label}>
          <TableHead>
            <TableRow data-caption={t('common.sortBy')}>
              {columns.map((column) => (
                <Heading key={column.heading} {...column} sort={sort} onSort={onSort} />
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.map((row) => (
              <TableRow key={row.id} data-testid="row">
                {columns.map(({ heading, cell, isActions, isLong }, index) => (
                  <TableCell
                    key={heading}
                    data-heading={heading}
                    data-actions={isActions}
                    data-long={isLong}
                    {...(index === 0 && { component: 'th', scope: 'row' })}
                  >
                    {cell(row)}
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </Box>
    </Frame>
  );
}
