import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { Language } from '@shared/languages';
import { CONTENT, type ContentKind } from '@shared/validation/content';
import { BadgeCheck, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDelete } from '../../../lib/api/editing';
import { Loaded } from '../../../lib/api/Loaded';
import { useAction } from '../../../lib/api/useAction';
import { reload } from '../../../lib/api/useLiveRefresh';
import { ReviewDialog } from '../../../lib/content/ReviewDialog';
import { useContentRefresh } from '../../../lib/content/useContentRefresh';
import { useLanguage } from '../../../lib/paths';
import { useConfirm } from '../../../ui/Confirm';
import { Row } from '../../../ui/layout';
import { Empty } from '../../../ui/states';
import { useText } from '../../../ui/useText';
import {
  useContentEntriesQuery,
  useContentEntryDeleteMutation,
  useContentEntryMoveMutation,
  useContentEntryReviewMutation,
  type EditedEntryFragment as Entry,
} from './Entries.generated';
import { languagesOf, titleOf } from './entry-values';
import { EntryCard } from './EntryCard';
import { EntryDialog } from './EntryDialog';

const seen = ({ id, version }: Entry): Pick<Entry, 'id' | 'version'> => ({ id, version });

export function EntryList({ kind }: { kind: ContentKind }): ReactNode {
  const t = useText();
  const pageLanguage = useLanguage();
  const act = useAction();
  const confirm = useConfirm();
  const { list, reviewer } = CONTENT[kind];
  // Each dialog keeps the entries as she saw them, so a live refresh never touches what she types.
  const [editing, setEditing] = useState<{ entry: Entry | null; language?: Language }>();
  const [reviewing, setReviewing] = useState<{ entries: Entry[]; subject: string }>();

  const query = useContentEntriesQuery({ variables: { kind } });
  useContentRefresh(query);
  const refresh = (): void => reload(query);
  const all = query.data?.contentEntries ?? [];
  const nameOf = (entry: Entry): string => titleOf(entry, pageLanguage).text;

  const [moveEntry] = useContentEntryMoveMutation();
  const [review] = useContentEntryReviewMutation();
  const [deleteEntry] = useContentEntryDeleteMutation();
  const failure = 'content.saveFailed';
  const remove = useDelete(
    deleteEntry,
    { question: 'content.confirmDelete', success: 'content.deleted', failure },
    refresh,
  );

  async function move({ id }: Entry, direction: 'UP' | 'DOWN'): Promise<void> {
    const request = moveEntry({ variables: { id, direction } });
    if (await act(request, { success: 'content.moved', failure })) refresh();
  }

  async function withdrawReview(entry: Entry): Promise<void> {
    const action = t('review.withdraw');
    if (!(await confirm({ title: t('review.confirmWithdraw'), body: nameOf(entry), action })))
      return;
    const request = review({ variables: { entries: [seen(entry)], input: null } });
    if (await act(request, { success: 'review.withdrawn', failure })) refresh();
  }

  return (
    <>
      <Row sx={{ '&:empty': { display: 'none' } }}>
        {list !== 'fixed' && (
          <Button variant="contained" onClick={() => setEditing({ entry: null })} data-testid="add">
            <Plus />
            {t('content.add')}
          </Button>
        )}
        {reviewer && all.length > 1 && (
          <Button
            data-testid="review-all"
            onClick={() =>
              setReviewing({ entries: all, subject: t('review.all', { count: all.length }) })
            }
          >
            <BadgeCheck />
            {t('review.recordAll')}
          </Button>
        )}
      </Row>
      <Loaded query={query} failure="content.loadFailed">
        {({ contentEntries: entries }) =>
          entries.length === 0 ? (
            <Empty>{t('content.empty')}</Empty>
          ) : (
            <Stack component="ul" spacing={2} sx={{ p: 0 }}>
              {entries.map((entry, index) => (
                <EntryCard
                  key={entry.id}
                  entry={entry}
                  isFirst={index === 0}
                  isLast={index === entries.length - 1}
                  onEdit={(language) => setEditing({ entry, language })}
                  onMove={(direction) => void move(entry, direction)}
                  onReview={() => setReviewing({ entries: [entry], subject: nameOf(entry) })}
                  onWithdrawReview={() => void withdrawReview(entry)}
                  onDelete={() => remove(entry.id, nameOf(entry))}
                />
              ))}
            </Stack>
          )
        }
      </Loaded>
      {editing && (
        <EntryDialog
          kind={kind}
          {...editing}
          onClose={() => setEditing(undefined)}
          onSaved={refresh}
        />
      )}
      {reviewing && (
        <ReviewDialog
          subject={reviewing.subject}
          offered={languagesOf(reviewing.entries)}
          record={(input) => review({ variables: { entries: reviewing.entries.map(seen), input } })}
          onClose={() => setReviewing(undefined)}
          onSaved={refresh}
        />
      )}
    </>
  );
}
