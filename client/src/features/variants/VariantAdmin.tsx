import Button from '@mui/material/Button';
import { FileUp, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { GeneVariantOrderField } from '../../lib/api/schema.generated';
import { useDelete } from '../../lib/api/editing';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePaging } from '../../lib/api/paging';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import type { Sort } from '../../ui/DataTable';
import { Toolbar } from '../../ui/layout';
import { SearchField } from '../../ui/SearchField';
import { useText } from '../../ui/useText';
import { Downloads } from './Downloads';
import { VariantHistory } from './VariantHistory';
import { ImportDialog } from './import/ImportDialog';
import { ReferenceSection } from './ReferenceSection';
import {
  useGeneVariantChangedSubscription,
  useGeneVariantDeleteMutation,
  useVariantAdminQuery,
  type EditableVariantFragment,
} from './VariantAdmin.generated';
import { VariantFormDialog } from './VariantFormDialog';
import { VariantTable } from './VariantTable';

const PAGE_SIZE = 25;

export function VariantAdmin(): ReactNode {
  const t = useText();
  const [search, setSearch] = useState('');
  const [sort, setSort] = useState<Sort<GeneVariantOrderField> | null>(null);
  // A copy taken when the dialog opens, so that a live change never overwrites the form.
  const [editing, setEditing] = useState<EditableVariantFragment | 'new' | null>(null);
  const [historyOf, setHistoryOf] = useState<EditableVariantFragment | null>(null);
  const [importing, setImporting] = useState(false);

  const paging = usePaging(PAGE_SIZE, search, sort);
  const query = useVariantAdminQuery({
    variables: { filter: { search }, orderBy: sort, ...paging.variables },
  });
  useGeneVariantChangedSubscription(useLiveRefresh(query));
  const transcript = (query.data ?? query.previousData)?.gene.transcript;

  const [deleteVariant] = useGeneVariantDeleteMutation();
  const remove = useDelete(
    deleteVariant,
    {
      question: 'variants.confirmDelete',
      success: 'variants.deleted',
      failure: 'variants.deleteFailed',
    },
    () => reload(query),
  );

  return (
    <>
      <Toolbar>
        <SearchField label={t('variants.search')} onSearch={setSearch} />
        <Button
          variant="contained"
          disabled={!transcript}
          onClick={() => setEditing('new')}
          data-testid="add"
        >
          <Plus />
          {t('variants.add')}
        </Button>
        <Button onClick={() => setImporting(true)} data-testid="import">
          <FileUp />
          {t('import.open')}
        </Button>
      </Toolbar>
      <Loaded query={query} failure="variants.loadFailed">
        {({ allGeneVariants }) => (
          <Paged paging={paging} page={allGeneVariants} empty={t('variants.empty')}>
            {(rows) => (
              <VariantTable
                rows={rows}
                sort={sort}
                onSort={setSort}
                onEdit={setEditing}
                onHistory={setHistoryOf}
                onDelete={remove}
              />
            )}
          </Paged>
        )}
      </Loaded>
      <Downloads />
      <ReferenceSection />
      {importing && (
        <ImportDialog onClose={() => setImporting(false)} onImported={() => reload(query)} />
      )}
      {historyOf && <VariantHistory variant={historyOf} onClose={() => setHistoryOf(null)} />}
      {editing && (
        <VariantFormDialog
          variant={editing === 'new' ? null : editing}
          transcript={transcript}
          onClose={() => setEditing(null)}
          onSaved={() => reload(query)}
        />
      )}
    </>
  );
}
