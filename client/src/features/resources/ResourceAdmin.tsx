import Button from '@mui/material/Button';
import { ArchiveRestore, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDelete } from '../../lib/api/editing';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { TranslationMarks } from '../../lib/content/TranslationMarks';
import { useFormat } from '../../lib/format';
import { langOf } from '../../lib/language-names';
import { useSearchParam } from '../../lib/useSearchParam';
import { NoWrap, PublicationStatus, RowActions, TwoLines } from '../../ui/cells';
import { DataTable, type Column } from '../../ui/DataTable';
import { Toolbar } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { SearchField } from '../../ui/SearchField';
import { useText } from '../../ui/useText';
import { useResourceChangedSubscription } from './Library.generated';
import {
  useResourceAdminQuery,
  useResourceDeleteMutation,
  type EditableResourceFragment,
} from './ResourceAdmin.generated';
import { ResourceFormDialog } from './ResourceFormDialog';
import { DeletedResources, ResourceHistory } from './ResourceHistory';

const PAGE_SIZE = 25;

function Title(resource: EditableResourceFragment): ReactNode {
  const { title, originalLanguage, fileName, translations } = resource;
  return (
    <div>
      <TwoLines first={<span lang={langOf(originalLanguage)}>{title}</span>} second={fileName} />
      <TranslationMarks translations={translations.filter(({ status }) => status === 'OUTDATED')} />
    </div>
  );
}

export function ResourceAdmin(): ReactNode {
  const t = useText();
  const format = useFormat();
  const [search, setSearch] = useSearchParam('search');
  const [editing, setEditing] = useState<EditableResourceFragment | 'new' | null>(null);

  const [history, setHistory] = useState<EditableResourceFragment | 'bin' | null>(null);
  const paging = usePagingInAddress('page', PAGE_SIZE, search);
  const query = useResourceAdminQuery({ variables: { filter: { search }, ...paging.variables } });
  useResourceChangedSubscription(useLiveRefresh(query));

  const [deleteResource] = useResourceDeleteMutation();
  const remove = useDelete(
    deleteResource,
    {
      question: 'resources.confirmDelete',
      success: 'resources.deleted',
      failure: 'resources.deleteFailed',
    },
    () => reload(query),
  );

  function closeHistory(): void {
    setHistory(null);
    reload(query);
  }

  const columns: Column<EditableResourceFragment>[] = [
    { heading: t('resource.title'), cell: (resource) => <Title {...resource} /> },
    { heading: t('resource.category'), cell: ({ category }) => t(`category.${category}`) },
    {
      heading: t('common.status'),
      cell: ({ published }) => <PublicationStatus published={published} />,
    },
    {
      heading: t('resource.created'),
      cell: ({ createdAt }) => <NoWrap>{format.date(createdAt)}</NoWrap>,
    },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: (resource) => (
        <RowActions
          name={resource.title}
          lang={langOf(resource.originalLanguage)}
          onEdit={() => setEditing(resource)}
          onDelete={() => remove(resource.id, resource.title)}
        >
          <Button
            variant="text"
            size="small"
            onClick={() => setHistory(resource)}
            data-testid="history"
          >
            {t('history.open')}
            <Unseen lang={langOf(resource.originalLanguage)}>{resource.title}</Unseen>
          </Button>
        </RowActions>
      ),
    },
  ];

  return (
    <>
      <Toolbar>
        <SearchField label={t('library.search')} initial={search} onSearch={setSearch} />
        <Button variant="contained" onClick={() => setEditing('new')} data-testid="add">
          <Plus />
          {t('resources.add')}
        </Button>
        <Button onClick={() => setHistory('bin')} data-testid="show-deleted">
          <ArchiveRestore />
          {t('resources.bin')}
        </Button>
      </Toolbar>
      <Loaded query={query} failure="resources.loadFailed">
        {({ allResources }) => (
          <Paged
            paging={paging}
            page={allResources}
            empty={t(search ? 'library.noMatch' : 'resources.empty')}
          >
            {(rows) => <DataTable label={t('resources.title')} columns={columns} rows={rows} />}
          </Paged>
        )}
      </Loaded>
      {history === 'bin' ? (
        <DeletedResources onClose={closeHistory} />
      ) : (
        history && <ResourceHistory {...history} onClose={closeHistory} />
      )}
      {editing && (
        <ResourceFormDialog
          resource={editing === 'new' ? null : editing}
          onClose={() => setEditing(null)}
          onSaved={() => reload(query)}
        />
      )}
    </>
  );
}
