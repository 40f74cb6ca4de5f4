import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';
import { CONTENT, contentSchema, type ContentKind } from '@shared/validation/content';
import type { ReactNode } from 'react';
import { useSaveVersion } from '../../../lib/api/editing';
import { resultOf, type Payload } from '../../../lib/api/payload';
import { FieldGroup, SwitchField } from '../../../lib/forms/fields';
import { FormDialog } from '../../../lib/forms/FormDialog';
import type { Values } from '../../../lib/forms/translated-values';
import { TranslatedFields } from '../../../lib/forms/TranslatedFields';
import { Notice } from '../../../ui/Notice';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import {
  useContentEntryCreateMutation,
  useContentEntryUpdateMutation,
  type EditedEntryFragment as Entry,
} from './Entries.generated';
import { initialValuesOf, storedTextOf } from './entry-values';
import { EntryField } from './EntryField';
import { EntryPreview } from './EntryPreview';
import { factsOf, wordsOf } from './kinds';

interface Props {
  kind: ContentKind;
  /** Null for a new one. */
  entry: Entry | null;
  /** The tab to open. */
  language?: Language;
  onClose: () => void;
  onSaved: () => void;
}

export function EntryDialog({ kind, entry, language, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const saveVersion = useSaveVersion();
  const [create] = useContentEntryCreateMutation();
  const [update] = useContentEntryUpdateMutation();
  const facts = factsOf(kind).map((name) => <EntryField key={name} kind={kind} name={name} />);

  function save(input: Values): Promise<Payload> {
    if (!entry) return resultOf(create({ variables: { kind, input } }));
    return saveVersion(entry.version, (expectedVersion) =>
      resultOf(update({ variables: { id: entry.id, input, expectedVersion } })),
    );
  }

  return (
    <FormDialog
      wide
      title={t(entry ? 'content.editTitle' : 'content.addTitle', {
        kind: t(`content.kind.${kind}`),
      })}
      onClose={onClose}
      schema={contentSchema(kind)}
      initialValues={initialValuesOf(kind, entry)}
      submit={save}
      onSuccess={() => {
        toast.success(t('content.saved'));
        onSaved();
        onClose();
      }}
      failure="content.saveFailed"
      submitLabel={t('content.save')}
      busyLabel={t('common.saving')}
    >
      {kind === 'LEGAL_PAGE' && <Notice>{t('content.newVersion')}</Notice>}
      {entry?.reviews.some(({ holds }) => holds) && <Notice>{t('review.willLapse')}</Notice>}
      {wordsOf(kind).length === 0 ? (
        <>
          {facts}
          <EntryPreview kind={kind} language={DEFAULT_LANGUAGE} />
        </>
      ) : (
        <>
          <TranslatedFields
            words={CONTENT[kind].words}
            stored={entry ? storedTextOf(entry) : undefined}
            first={language}
            field={({ word, name, language: tab }) => (
              <EntryField kind={kind} name={word} path={name} language={tab} />
            )}
            preview={(tab) => <EntryPreview kind={kind} language={tab} />}
          />
          {facts.length > 0 && <FieldGroup title={t('content.facts')}>{facts}</FieldGroup>}
        </>
      )}
      {CONTENT[kind].list !== 'fixed' && <SwitchField name="published" label="content.published" />}
    </FormDialog>
  );
}
