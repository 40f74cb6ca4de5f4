import type { ReactNode } from 'react';
import { useFormat } from '../../../lib/format';
import { TwoLines } from '../../../ui/cells';
import { DataTable, type Column } from '../../../ui/DataTable';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import type { InvitationsQuery } from './Invitations.generated';

type Export = InvitationsQuery['diaryExports'][number];

export function OwnExports({ exports }: { exports: Export[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  if (exports.length === 0) return null;
  const columns: Column<Export>[] = [
    { heading: t('sharing.exports.when'), cell: ({ createdAt }) => format.date(createdAt) },
    {
      heading: t('studies.organiser'),
      cell: ({ organiser, title }) => <TwoLines first={organiser} second={title} />,
    },
    {
      heading: t('sharing.exports.whose'),
      cell: ({ label, pseudonym }) => (
        <TwoLines first={label} second={<span translate="no">{pseudonym}</span>} />
      ),
    },
  ];
  return (
    <PageSection title={t('sharing.exports')} lead={t('sharing.exports.lead')} testId="exports">
      <DataTable
        label={t('sharing.exports')}
        columns={columns}
        rows={exports.map((row, at) => ({ ...row, id: String(at) }))}
      />
    </PageSection>
  );
}
