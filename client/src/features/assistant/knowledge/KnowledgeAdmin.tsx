import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { LANGUAGES, LOCALES } from '@shared/languages';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDelete } from '../../../lib/api/editing';
import { Loaded } from '../../../lib/api/Loaded';
import { Paged, usePaging } from '../../../lib/api/paging';
import { reload, useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { ReviewStatus } from '../../../lib/content/ReviewStatus';
import { OWN_NAMES } from '../../../lib/language-names';
import { useLanguage } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { PublicationStatus, RowActions } from '../../../ui/cells';
import { Choice } from '../../../ui/Choice';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Toolbar } from '../../../ui/layout';
import { SearchField } from '../../../ui/SearchField';
import { useText } from '../../../ui/useText';
import { EntryFormDialog } from './EntryFormDialog';
import {
  useKnowledgeAdminQuery,
  useKnowledgeEntryChangedSubscription,
  useKnowledgeEntryDeleteMutation,
  type EditableEntryFragment as Entry,
} from './Knowledge.generated';
import { ReviewActions } from './ReviewActions';

const PAGE_SIZE = 15;

export function KnowledgeAdmin(): ReactNode {
  const t = useText();
  const pageLanguage = useLanguage();
  const { can } = useSession();
  const [search, setSearch] = useState('');
  const [onlyDrafts, setOnlyDrafts] = useState(false);
  const [editing, setEditing] = useState<Entry | 'new' | null>(null);

  const filter = { search, published: onlyDrafts ? false : null };
  const paging = usePaging(PAGE_SIZE, filter);
  const query = useKnowledgeAdminQuery({ variables: { filter, ...paging.variables } });
  useKnowledgeEntryChangedSubscription(useLiveRefresh(query));

  const [deleteEntry] = useKnowledgeEntryDeleteMutation();
  const remove = useDelete(
    deleteEntry,
    {
      question: 'knowledge.confirmDelete',
      success: 'knowledge.deleted',
      failure: 'knowledge.deleteFailed',
    },
    () => reload(query),
  );

  function titleOf(entry: Entry): { children: string; lang: string } {
    const language = [pageLanguage, ...LANGUAGES].find((known) => entry[known]) ?? pageLanguage;
    return { children: entry[language]?.question ?? '', lang: LOCALES[language] };
  }

  const columns: Column<Entry>[] = [
    { heading: t('chatLogs.question'), cell: (entry) => <span {...titleOf(entry)} /> },
    {
      heading: t('knowledge.languages'),
      cell: (entry) =>
        LANGUAGES.flatMap((language) => (entry[language] ? OWN_NAMES[language] : [])).join(', '),
    },
    {
      heading: t('common.status'),
      cell: ({ published, reviews }) => (
        <Stack spacing={0.75} sx={{ alignItems: 'flex-start' }}>
          <PublicationStatus published={published} />
          <ReviewStatus reviews={reviews} />
        </Stack>
      ),
    },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: (entry) => {
        const { children: name, lang } = titleOf(entry);
        return (
          <RowActions
            name={name}
            lang={lang}
            onEdit={() => setEditing(entry)}
            onDelete={() => remove(entry.id, name)}
          >
            {can('MANAGE_CONTENT') && (
              <ReviewActions entry={entry} name={name} lang={lang} onSaved={() => reload(query)} />
            )}
          </RowActions>
        );
      },
    },
  ];

  return (
    <>
      <Toolbar>
        <SearchField label={t('knowledge.search')} onSearch={setSearch} />
        <Choice
          type="checkbox"
          name="onlyDrafts"
          checked={onlyDrafts}
          onChange={(event) => setOnlyDrafts(event.target.checked)}
        >
          {t('knowledge.onlyDrafts')}
        </Choice>
        <Button variant="contained" onClick={() => setEditing('new')} data-testid="add">
          <Plus />
          {t('knowledge.add')}
        </Button>
      </Toolbar>
      <Loaded query={query} failure="knowledge.loadFailed">
        {({ knowledgeEntries }) => (
          <Paged paging={paging} page={knowledgeEntries} empty={t('knowledge.empty')}>
            {(rows) => <DataTable label={t('knowledge.title')} columns={columns} rows={rows} />}
          </Paged>
        )}
      </Loaded>
      {editing && (
        <EntryFormDialog
          entry={editing === 'new' ? null : editing}
          onClose={() => setEditing(null)}
          onSaved={() => reload(query)}
        />
      )}
    </>
  );
}
