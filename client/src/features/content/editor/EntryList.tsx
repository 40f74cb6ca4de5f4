import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { CONTENT, type ContentKind } from '@shared/validation/content';
import { ArchiveRestore, BadgeCheck, Plus } from 'lucide-react';
import { type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../../lib/api/paging';
import { reload } from '../../../lib/api/useLiveRefresh';
import { useContentRefresh } from '../../../lib/content/useContentRefresh';
import { useSession } from '../../../lib/session/SessionProvider';
import { useSearchFlag, useSearchParam } from '../../../lib/useSearchParam';
import { Choice } from '../../../ui/Choice';
import { Row, Toolbar } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { SearchField } from '../../../ui/SearchField';
import { useText } from '../../../ui/useText';
import { useContentEntriesQuery, type EditedEntryFragment as Entry } from './Entries.generated';
import { reviewerOfEntry } from './entry-values';
import { EntryCard } from './EntryCard';
import { useEntryActions } from './useEntryActions';

const PAGE_SIZE = 15;

interface Props {
  kind: ContentKind;
  /** What another feature has to show or do on an entry's card. */
  extra?: (entry: Entry) => ReactNode;
}

export function EntryList({ kind, extra }: Props): ReactNode {
  const t = useText();
  const isAdmin = useSession().can('MANAGE_CONTENT');
  const { list } = CONTENT[kind];
  const [search, setSearch] = useSearchParam('search');
  const [onlyDrafts, setOnlyDrafts] = useSearchFlag('drafts');
  const [hasCorrection, setHasCorrection] = useSearchFlag('corrections');

  const filter = { search, published: onlyDrafts ? false : null, hasCorrection };
  const paging = usePagingInAddress('page', PAGE_SIZE, filter);
  const query = useContentEntriesQuery({ variables: { kind, filter, ...paging.variables } });
  useContentRefresh(query);
  const { actions, dialog } = useEntryActions(kind, () => reload(query));
  const data = query.data ?? query.previousData;
  const corrections = data?.corrections.totalCount ?? 0;
  const reviewable = data?.entries.nodes.filter(reviewerOfEntry) ?? [];
  // A neighbour that the filter hides would seem to make a move do nothing.
  const canMove = list === 'ordered' && !hasCorrection;

  const cardsOf = (entries: Entry[], isLastPage: boolean): ReactNode => (
    <Stack component="ul" spacing={2} sx={{ p: 0 }}>
      {entries.map((entry, index) => (
        <EntryCard
          key={entry.id}
          entry={entry}
          actions={actions}
          extra={extra?.(entry)}
          moves={
            canMove && {
              UP: index > 0 || paging.trail.length > 0,
              DOWN: index < entries.length - 1 || !isLastPage,
            }
          }
        />
      ))}
    </Stack>
  );

  return (
    <>
      <Row sx={{ '&:empty': { display: 'none' } }}>
        {list !== 'fixed' && (
          <Button variant="contained" onClick={() => actions.edit(null)} data-testid="add">
            <Plus />
            {t('content.add')}
          </Button>
        )}
        {isAdmin && reviewable.length > 1 && (
          <Button data-testid="review-all" onClick={() => actions.review(reviewable)}>
            <BadgeCheck />
            {t('review.recordAll')}
          </Button>
        )}
        {isAdmin && list !== 'fixed' && (
          <Button onClick={actions.showDeleted} data-testid="show-deleted">
            <ArchiveRestore />
            {t('content.history.deleted')}
          </Button>
        )}
      </Row>
      {(corrections > 0 || hasCorrection) && (
        <Notice heading={t('content.task.corrections', { count: corrections })}>
          <Choice
            type="checkbox"
            name="hasCorrection"
            checked={hasCorrection}
            onChange={(event) => setHasCorrection(event.target.checked)}
          >
            {t('content.onlyCorrections')}
          </Choice>
        </Notice>
      )}
      {list === 'sorted' && (
        <Toolbar>
          <SearchField label={t('content.search')} initial={search} onSearch={setSearch} />
          <Choice
            type="checkbox"
            name="onlyDrafts"
            checked={onlyDrafts}
            onChange={(event) => setOnlyDrafts(event.target.checked)}
          >
            {t('content.onlyDrafts')}
          </Choice>
        </Toolbar>
      )}
      <Loaded query={query} failure="content.loadFailed">
        {({ entries: page }) =>
          list === 'fixed' && page.totalCount === page.nodes.length ? (
            cardsOf(page.nodes, true)
          ) : (
            <Paged
              paging={paging}
              page={page}
              empty={t(search || onlyDrafts || hasCorrection ? 'content.noMatch' : 'content.empty')}
            >
              {(entries) => cardsOf(entries, !page.pageInfo.hasNextPage)}
            </Paged>
          )
        }
      </Loaded>
      {dialog}
    </>
  );
}
