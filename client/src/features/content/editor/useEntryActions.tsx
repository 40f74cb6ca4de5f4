import type { Language } from '@shared/languages';
import type { ContentKind } from '@shared/validation/content';
import { useState, type ReactNode } from 'react';
import { useDelete } from '../../../lib/api/editing';
import { useAction } from '../../../lib/api/useAction';
import { useConfirm } from '../../../ui/Confirm';
import { useText } from '../../../ui/useText';
import { CorrectionDialog } from '../history/CorrectionDialog';
import { DeletedEntries } from '../history/DeletedEntries';
import { EntryHistory } from '../history/EntryHistory';
import {
  useContentEntryDeleteMutation,
  useContentEntryMoveMutation,
  useContentEntryReviewMutation,
  useContentEntryUpdateMutation,
  type EditedEntryFragment as Entry,
} from './Entries.generated';
import { languagesOf } from './entry-values';
import { EntryDialog } from './EntryDialog';
import { ReviewDialog } from './ReviewDialog';

export interface EntryActions {
  /** Null for a new one. */
  edit: (entry: Entry | null, language?: Language) => void;
  move: (entry: Entry, direction: 'UP' | 'DOWN') => Promise<void>;
  remove: (entry: Entry) => void;
  /** Gives a dated text today's date. */
  renew: (entry: Entry) => Promise<void>;
  review: (entries: Entry[]) => void;
  withdrawReview: (entry: Entry) => Promise<void>;
  showCorrection: (entry: Entry) => void;
  showHistory: (entry: Entry) => void;
  showDeleted: () => void;
}

interface Common {
  onClose: () => void;
  onSaved: () => void;
}

const seen = ({ id, version }: Entry): Pick<Entry, 'id' | 'version'> => ({ id, version });

/** All that an editor can do in a list, and the dialog that is open for it. */
export function useEntryActions(
  kind: ContentKind,
  onSaved: () => void,
): { actions: EntryActions; dialog: ReactNode } {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  // A dialog keeps the entries as she saw them, so a live refresh never touches what she types.
  const [render, setRender] = useState<(common: Common) => ReactNode>();
  const open = (dialog: NonNullable<typeof render>): void => setRender(() => dialog);
  const nameOf = (entry: Entry): string => entry.name.text || t(`content.kind.${kind}`);

  const [moveEntry] = useContentEntryMoveMutation();
  const [update] = useContentEntryUpdateMutation();
  const [review] = useContentEntryReviewMutation();
  const [deleteEntry] = useContentEntryDeleteMutation();
  const failure = 'content.saveFailed';
  const remove = useDelete(
    deleteEntry,
    { question: 'content.confirmDelete', success: 'content.deleted', failure },
    onSaved,
  );

  const actions: EntryActions = {
    edit: (entry, language) =>
      open((common) => <EntryDialog {...common} kind={kind} entry={entry} language={language} />),
    async move({ id }, direction) {
      const request = moveEntry({ variables: { id, direction } });
      if (await act(request, { success: 'content.moved', failure })) onSaved();
    },
    remove: (entry) => remove(entry.id, nameOf(entry)),
    async renew({ id, version: expectedVersion }) {
      const input = { checkedOn: new Date().toISOString().slice(0, 10) };
      if (
        await act(update({ variables: { id, input, expectedVersion } }), {
          success: 'content.saved',
          failure,
        })
      )
        onSaved();
    },
    review: (entries) =>
      open((common) => (
        <ReviewDialog
          {...common}
          subject={
            entries.length > 1 ? t('review.all', { count: entries.length }) : nameOf(entries[0]!)
          }
          offered={languagesOf(entries)}
          record={(input) => review({ variables: { entries: entries.map(seen), input } })}
        />
      )),
    async withdrawReview(entry) {
      const question = { title: t('review.confirmWithdraw'), body: nameOf(entry) };
      if (!(await confirm({ ...question, action: t('review.withdraw') }))) return;
      const request = review({ variables: { entries: [seen(entry)], input: null } });
      if (await act(request, { success: 'review.withdrawn', failure })) onSaved();
    },
    showCorrection: (entry) =>
      open((common) => <CorrectionDialog {...common} entry={entry} name={nameOf(entry)} />),
    showHistory: (entry) =>
      open((common) => (
        <EntryHistory
          {...common}
          id={entry.id}
          name={nameOf(entry)}
          isLegal={kind === 'LEGAL_PAGE'}
        />
      )),
    showDeleted: () => open((common) => <DeletedEntries {...common} kind={kind} />),
  };
  return { actions, dialog: render?.({ onSaved, onClose: () => setRender(undefined) }) };
}
