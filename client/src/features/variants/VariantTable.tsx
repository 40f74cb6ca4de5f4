import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import type { GeneVariantOrderField } from '../../lib/api/schema.generated';
import { useFormat } from '../../lib/format';
import { PublicationStatus, RowActions, TwoLines } from '../../ui/cells';
import { DataTable, type Column, type Sort } from '../../ui/DataTable';
import { PathogenicityLabel } from '../../ui/PathogenicityLabel';
import { Unseen } from '../../ui/links';
import { useText } from '../../ui/useText';
import type { EditableVariantFragment } from './VariantAdmin.generated';

interface Props {
  rows: EditableVariantFragment[];
  sort: Sort<GeneVariantOrderField> | null;
  onSort: (sort: Sort<GeneVariantOrderField>) => void;
  onEdit: (variant: EditableVariantFragment) => void;
  onHistory: (variant: EditableVariantFragment) => void;
  onDelete: (id: string, name: string) => void;
}

export function VariantName({ children }: { children: string }): ReactNode {
  return (
    <Box
      component="span"
      translate="no"
      sx={{
        display: 'inline-block',
        maxWidth: 'min(13rem, 100%)',
        overflowWrap: children.length > 24 ? 'anywhere' : undefined,
      }}
    >
      {children}
    </Box>
  );
}

export function VariantTable({ onEdit, onHistory, onDelete, ...table }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const columns: Column<EditableVariantFragment, GeneVariantOrderField>[] = [
    {
      heading: t('variant.cdnaChange'),
      sortBy: 'POSITION',
      cell: ({ cdnaChange }) => <VariantName>{cdnaChange}</VariantName>,
    },
    {
      heading: t('variant.proteinChange'),
      cell: ({ proteinChange }) => <VariantName>{proteinChange ?? t('common.none')}</VariantName>,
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
      cell: ({ pathogenicity, classifiedAsOf }) => (
        <TwoLines
          first={<PathogenicityLabel value={pathogenicity} />}
          second={
            classifiedAsOf &&
            t('variant.asOf', { date: format.calendarDate(classifiedAsOf, 'short') })
          }
        />
      ),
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
