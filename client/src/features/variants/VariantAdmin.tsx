import Button from '@mui/material/Button';
import { FileUp, Plus, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ORDER_FIELDS } from '@shared/validation/gene-variant';
import { useDelete } from '../../lib/api/editing';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useSearchParam, useSetSearchParams } from '../../lib/useSearchParam';
import { Filter } from '../../ui/Filter';
import { Toolbar } from '../../ui/layout';
import { SearchField } from '../../ui/SearchField';
import { useText } from '../../ui/useText';
import { Corrections } from './Corrections';
import { DeletedVariants } from './DeletedVariants';
import { Downloads } from './Downloads';
import { Unlisted } from './Unlisted';
import { VariantHistory } from './VariantHistory';
import { ImportDialog } from './import/ImportDialog';
import { ReferenceSection } from './ReferenceSection';
import { Selection, type Selected } from './Selection';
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
  const [search, setSearch] = useSearchParam('search');
  const [status, setStatus] = useSearchParam('status');
  const [ticked, setTicked] = useState<Selected[]>([]);
  const [showsDeleted, setShowsDeleted] = useState(false);
  const [field] = useSearchParam('sort', ORDER_FIELDS);
  const [direction] = useSearchParam('direction', ['ASC', 'DESC']);
  const sort = field ? { field, direction: direction || 'ASC' } : null;
  const setParams = useSetSearchParams();
  // A copy taken when the dialog opens, so that a live change never overwrites the form.
  const [editing, setEditing] = useState<EditableVariantFragment | 'new' | null>(null);
  const [historyOf, setHistoryOf] = useState<EditableVariantFragment | null>(null);
  const [importing, setImporting] = useState(false);

  const filter = { search, published: status ? status === 'published' : null };
  const paging = usePagingInAddress('page', PAGE_SIZE, filter, sort);
  const query = useVariantAdminQuery({
    variables: { filter, orderBy: sort, ...paging.variables },
  });
  useGeneVariantChangedSubscription(useLiveRefresh(query));
  const { gene, allGeneVariants: page } = query.data ?? query.previousData ?? {};
  const transcript = gene?.transcript;
  // As they now are, where they are on the page: she may have edited one since she ticked it.
  const selected = ticked.map((it) => page?.nodes.find(({ id }) => id === it.id) ?? it);

  const [deleteVariant] = useGeneVariantDeleteMutation();
  const remove = useDelete(
    (options) => {
      setTicked(ticked.filter(({ id }) => id !== options.variables.id));
      return deleteVariant(options);
    },
    {
      question: 'variants.confirmDelete',
      success: 'variants.deleted',
      failure: 'variants.deleteFailed',
    },
    () => reload(query),
  );

  return (
    <>
      <Corrections />
      <Toolbar>
        <SearchField label={t('variants.search')} initial={search} onSearch={setSearch} />
        <Filter
          name="status"
          label={t('common.status')}
          value={status}
          all={t('curation.status.all')}
          options={[
            { value: 'draft', label: t('curation.status.drafts') },
            { value: 'published', label: t('curation.status.published') },
          ]}
          onChange={setStatus}
        />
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
        <Button variant="text" onClick={() => setShowsDeleted(true)} data-testid="deleted">
          <Undo2 />
          {t('curation.deleted')}
        </Button>
      </Toolbar>
      {page && page.totalCount + selected.length > 0 && (
        <Selection
          {...{ selected, filter }}
          total={page.totalCount}
          onChange={setTicked}
          onSaved={() => reload(query)}
        />
      )}
      <Loaded query={query} failure="variants.loadFailed">
        {({ allGeneVariants }) => (
          <Paged paging={paging} page={allGeneVariants} empty={t('variants.empty')}>
            {(rows) => (
              <VariantTable
                rows={rows}
                selected={selected}
                onSelect={setTicked}
                sort={sort}
                onSort={(next) =>
                  setParams({ sort: next?.field ?? '', direction: next?.direction ?? '' })
                }
                onEdit={setEditing}
                onHistory={setHistoryOf}
                onDelete={remove}
              />
            )}
          </Paged>
        )}
      </Loaded>
      <Unlisted />
      <Downloads />
      <ReferenceSection />
      {importing && (
        <ImportDialog onClose={() => setImporting(false)} onImported={() => reload(query)} />
      )}
      {showsDeleted && (
        <DeletedVariants onClose={() => setShowsDeleted(false)} onRestored={() => reload(query)} />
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
