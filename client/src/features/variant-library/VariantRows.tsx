import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format';
import { TwoLines } from '../../ui/cells';
import { DataTable, type Column } from '../../ui/DataTable';
import { PathogenicityLabel } from '../../ui/PathogenicityLabel';
import { useText } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import { useClassDate } from './Classification';
import { VariantLink } from './VariantLink';
import type { VariantRows_VariantFragment as Variant } from './VariantList.generated';

export function VariantRows({ label, rows }: { label: string; rows: Variant[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const dateOf = useClassDate();
  const columns: (Column<Variant> | false)[] = [
    { heading: t('variant.cdnaChange'), cell: (variant) => <VariantLink {...variant} /> },
    rows.some(({ proteinChange }) => proteinChange) && {
      heading: t('variant.proteinChange'),
      cell: ({ proteinChange }) => <VariantName>{proteinChange ?? t('common.none')}</VariantName>,
    },
    {
      heading: t('variants.column.type'),
      cell: (variant) => t(`mutationType.${variant.computedMutationType ?? variant.mutationType}`),
    },
    {
      heading: t('variant.pathogenicity'),
      isLong: true,
      cell: ({ pathogenicity, sourceType, classifiedAsOf, classSeenOn }) => (
        <TwoLines
          first={<PathogenicityLabel value={pathogenicity} />}
          second={`${sourceType}, ${dateOf(classifiedAsOf ?? classSeenOn, 'short')}`}
        />
      ),
    },
    rows.some(({ numberOfPatients }) => numberOfPatients > 0) && {
      heading: t('variants.column.patients'),
      cell: ({ numberOfPatients }) =>
        numberOfPatients ? format.number(numberOfPatients) : t('variantLibrary.notRecorded'),
    },
  ];
  return (
    <DataTable label={label} columns={columns.filter((column) => column !== false)} rows={rows} />
  );
}
