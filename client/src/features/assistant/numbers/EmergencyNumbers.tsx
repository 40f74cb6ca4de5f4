import Button from '@mui/material/Button';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDelete } from '../../../lib/api/editing';
import { Loaded } from '../../../lib/api/Loaded';
import { reload, useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useCountryName } from '../../../lib/useCountryName';
import { RowActions, TwoLines } from '../../../ui/cells';
import { DataTable, type Column } from '../../../ui/DataTable';
import { PageSection } from '../../../ui/Page';
import { Empty } from '../../../ui/states';
import { useText } from '../../../ui/useText';
import {
  useEmergencyNumberChangedSubscription,
  useEmergencyNumberDeleteMutation,
  useEmergencyNumbersQuery,
  type EditableNumberFragment,
} from './EmergencyNumbers.generated';
import { NumberFormDialog } from './NumberFormDialog';

export function EmergencyNumbers(): ReactNode {
  const t = useText();
  const nameOf = useCountryName();
  const [editing, setEditing] = useState<EditableNumberFragment | 'new' | null>(null);
  const query = useEmergencyNumbersQuery();
  useEmergencyNumberChangedSubscription(useLiveRefresh(query));

  const [deleteNumber] = useEmergencyNumberDeleteMutation();
  const remove = useDelete(
    deleteNumber,
    {
      question: 'numbers.confirmDelete',
      success: 'numbers.deleted',
      failure: 'numbers.deleteFailed',
    },
    () => reload(query),
  );

  const columns: Column<EditableNumberFragment>[] = [
    { heading: t('field.country'), cell: ({ country }) => nameOf(country) },
    {
      heading: t('numbers.purpose'),
      cell: ({ purpose, name }) => (
        <TwoLines first={t(`numbers.purpose.${purpose}`)} second={name} />
      ),
    },
    { heading: t('numbers.number'), cell: ({ number }) => <strong>{number}</strong> },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: (row) => {
        const name = `${nameOf(row.country)}: ${row.number}`;
        return (
          <RowActions
            name={name}
            onEdit={() => setEditing(row)}
            onDelete={() => remove(row.id, name)}
          />
        );
      },
    },
  ];
  const add = (
    <Button onClick={() => setEditing('new')} data-testid="add-number">
      <Plus />
      {t('numbers.add')}
    </Button>
  );

  return (
    <PageSection
      title={t('numbers.title')}
      lead={t('numbers.lead')}
      action={add}
      id="emergency-numbers"
      testId="numbers"
    >
      <Loaded query={query} failure="numbers.loadFailed">
        {({ emergencyNumbers }) =>
          emergencyNumbers.length === 0 ? (
            <Empty>{t('numbers.empty')}</Empty>
          ) : (
            <DataTable label={t('numbers.title')} columns={columns} rows={emergencyNumbers} />
          )
        }
      </Loaded>
      {editing && (
        <NumberFormDialog
          number={editing === 'new' ? null : editing}
          onClose={() => setEditing(null)}
          onSaved={() => reload(query)}
        />
      )}
    </PageSection>
  );
}
