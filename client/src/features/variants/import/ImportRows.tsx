import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import { IMPORT_ACTIONS, type ImportAction, type RowReport } from '@shared/variant-import';
import { Ban, Equal, Pencil, Plus, TriangleAlert } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Paged, usePaging } from '../../../lib/api/paging';
import { useFormat } from '../../../lib/format';
import { TwoLines } from '../../../ui/cells';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Labelled } from '../../../ui/Labelled';
import { Badge } from '../../../ui/layout';
import { Select } from '../../../ui/Select';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { FieldChanges } from '../FieldChanges';
import { PathogenicityLabel } from '../../../ui/PathogenicityLabel';
import { NameCell } from '../VariantTable';

const PAGE_SIZE = 25;

const MARKS: Record<ImportAction, ReactNode> = {
  create: <Plus color={color.success} />,
  update: <Pencil color={color.accent} />,
  unchanged: <Equal />,
  reject: <Ban color={color.danger} />,
};

function Details({
  action,
  message,
  needsAttention,
  pathogenicity,
  changes,
}: RowReport): ReactNode {
  return (
    <Stack spacing={1} sx={{ width: '100%', overflowWrap: 'anywhere' }}>
      <Box component="p" sx={{ display: 'flex', gap: 1 }}>
        {needsAttention && <TriangleAlert style={{ color: color.danger, marginTop: '0.2em' }} />}
        {message}
      </Box>
      {action === 'create' && pathogenicity && <PathogenicityLabel value={pathogenicity} />}
      <FieldChanges changes={changes} />
    </Stack>
  );
}

/** Each row's fate and reason, a page at a time. */
export function ImportRows({ rows }: { rows: RowReport[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const id = useId();
  const [filter, setFilter] = useState('all');
  const paging = usePaging(PAGE_SIZE, filter);

  const rowsOf = (kind: string): RowReport[] =>
    rows.filter(
      (row) => kind === 'all' || (kind === 'attention' ? row.needsAttention : row.action === kind),
    );
  const options = [
    ...(['all', 'attention'] as const).map((value) => ({
      value,
      label: t(`import.show.${value}`),
    })),
    ...IMPORT_ACTIONS.map((value) => ({ value, label: t(`import.action.${value}`) })),
  ].map(({ value, label }) => ({
    value,
    label: `${label} (${format.number(rowsOf(value).length)})`,
  }));

  // The rows are all here, so a cursor is just how many come before the page.
  const shown = rowsOf(filter);
  const start = Number(paging.variables.after);
  const end = start + PAGE_SIZE;
  const page = {
    nodes: shown.slice(start, end).map((row, at) => ({ ...row, id: String(start + at) })),
    totalCount: shown.length,
    pageInfo: { hasNextPage: end < shown.length, endCursor: String(end) },
  };

  const columns: Column<RowReport>[] = [
    {
      heading: t('variant.cdnaChange'),
      cell: ({ cdnaChange, line }) => (
        <TwoLines
          first={<NameCell>{cdnaChange ?? t('common.none')}</NameCell>}
          second={t('import.line', { line })}
        />
      ),
    },
    {
      heading: t('import.column.result'),
      cell: ({ action }) => (
        <Badge data-action={action} sx={{ whiteSpace: 'nowrap' }}>
          {MARKS[action]}
          {t(`import.action.${action}`)}
        </Badge>
      ),
    },
    { heading: t('import.column.details'), cell: (row) => <Details {...row} /> },
  ];

  return (
    <>
      <Labelled id={id} label={t('import.show')}>
        <Select id={id} name="show" value={filter} options={options} onChange={setFilter} />
      </Labelled>
      <Paged paging={paging} page={page} empty={t('import.empty')}>
        {(nodes) => (
          <Box sx={{ '& tbody :is(th, td)': { verticalAlign: 'top' } }}>
            <DataTable label={t('import.title')} columns={columns} rows={nodes} />
          </Box>
        )}
      </Paged>
    </>
  );
}
