import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import type { GeneVariantOrderField } from '../../lib/api/schema.generated';
import { useFormat } from '../../lib/format';
import { PublicationStatus, RowActions, TwoLines } from '../../ui/cells';
import { Choice } from '../../ui/Choice';
import { DataTable, type Column, type Sort } from '../../ui/DataTable';
import { PathogenicityLabel } from '../../ui/PathogenicityLabel';
import { Unseen } from '../../ui/links';
import { useText } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import type { Selected } from './Selection';
import type { EditableVariantFragment } from './VariantAdmin.generated';

interface Props {
  rows: EditableVariantFragment[];
  selected: Selected[];
  onSelect: (selected: Selected[]) => void;
  sort: Sort<GeneVariantOrderField> | null;
  onSort: (sort: Sort<GeneVariantOrderField>) => void;
  onEdit: (variant: EditableVariantFragment) => void;
  onHistory: (variant: EditableVariantFragment) => void;
  onDelete: (id: string, name: string) => void;
}

/** A short name keeps to one line, and a long one to its column. */
export function NameCell({ children }: { children: string }): ReactNode {
  return (
    <Box
      component="span"
      sx={{
        display: 'inline-block',
        maxWidth: 'min(13rem, 100%)',
        minWidth: '6.5rem',
        overflowWrap: children.length > 24 ? 'anywhere' : undefined,
      }}
    >
      {children.includes(' ') ? (
        <VariantName>{children}</VariantName>
      ) : (
        <span translate="no">{children}</span>
      )}
    </Box>
  );
}

export function VariantTable({
  selected,
  onSelect,
  onEdit,
  onHistory,
  onDelete,
  ...table
}: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const columns: Column<EditableVariantFragment, GeneVariantOrderField>[] = [
    {
      heading: t('variant.cdnaChange'),
      sortBy: 'POSITION',
      cell: (variant) => {
        const others = selected.filter(({ id }) => id !== variant.id);
        return (
          <Choice
            type="checkbox"
            checked={others.length < selected.length}
            onChange={({ target }) => onSelect(target.checked ? [...others, variant] : others)}
            data-testid="select"
          >
            <NameCell>{variant.cdnaChange}</NameCell>
          </Choice>
        );
      },
    },
    {
      heading: t('variant.proteinChange'),
      cell: ({ proteinChange }) => <NameCell>{proteinChange ?? t('common.none')}</NameCell>,
    },
    {
      heading: t('variants.column.type'),
      sortBy: 'MUTATION_TYPE',
      cell: ({ mutationType }) => t(`mutationType.${mutationType}`),
    },
    {
      heading: t('variant.pathogenicity'),
      isLong: true,
      sortBy: 'PATHOGENICITY',
      cell: ({ pathogenicity, classifiedAsOf, classSeenOn }) => {
        const asOf = classifiedAsOf ?? classSeenOn;
        return (
          <TwoLines
            first={<PathogenicityLabel value={pathogenicity} />}
            second={asOf && t('variant.asOf', { date: format.calendarDate(asOf, 'short') })}
          />
        );
      },
    },
    {
      heading: t('variants.column.patients'),
      sortBy: 'NUMBER_OF_PATIENTS',
      cell: ({ numberOfPatients }) => format.number(numberOfPatients),
    },
    {
      heading: t('common.status'),
      sortBy: 'PUBLISHED',
      cell: ({ published }) => <PublicationStatus published={published} />,
    },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: (variant) => (
        <RowActions
          name={variant.cdnaChange}
          onEdit={() => onEdit(variant)}
          onDelete={() => onDelete(variant.id, variant.cdnaChange)}
        >
          <Button
            variant="text"
            size="small"
            onClick={() => onHistory(variant)}
            data-testid="history"
          >
            {t('history.open')}
            <Unseen>{variant.cdnaChange}</Unseen>
          </Button>
        </RowActions>
      ),
    },
  ];
  return <DataTable label={t('variants.title')} columns={columns} {...table} />;
}
