import { parseLanguage, type Language } from '@shared/languages';
import { TREATMENT } from '@shared/research';
import { CONTENT, contentSchema, type ContentKind } from '@shared/validation/content';
import type { ReactNode } from 'react';
import { useSaveVersion } from '../../../lib/api/editing';
import { resultOf, type Payload } from '../../../lib/api/payload';
import { FieldGroup, SwitchField, TextField, VERBATIM } from '../../../lib/forms/fields';
import { formValuesOf } from '../../../lib/forms/form-values';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { MeaningChoice } from '../../../lib/forms/MeaningChoice';
import type { Values } from '../../../lib/forms/translated-values';
import { TranslatedFields } from '../../../lib/forms/TranslatedFields';
import { langOfName } from '../../../lib/language-names';
import { useLanguage } from '../../../lib/paths';
import { Prose, SmallPrint } from '../../../ui/layout';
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
import { FillIn } from './FillIn';
import { factsOf, wordsOf } from './kinds';

interface Props {
  kind: ContentKind;
  /** Null for a new one. */
  entry: Entry | null;
  /** What a new one starts with. */
  facts?: object;
  /** The tab to open. */
  language?: Language;
  /** The unanswered question that a new one is for. It is shown, and never put into a field. */
  chatLog?: { id: string; userMessage: string; language: string };
  onClose: () => void;
  onSaved?: () => void;
}

function Asked({ question, language }: { question: string; language: Language }): ReactNode {
  const t = useText();
  return (
    <Notice heading={t('content.asked')} data-testid="asked">
      <Prose
        lang={langOfName(question, language)}
        sx={{ color: 'text.primary', overflowWrap: 'anywhere' }}
      >
        {question}
      </Prose>
      <SmallPrint>{t('content.asked.hint')}</SmallPrint>
    </Notice>
  );
}

export function EntryDialog({
  kind,
  entry,
  facts: given,
  language,
  chatLog,
  onClose,
  onSaved,
}: Props): ReactNode {
  const t = useText();
  const pageLanguage = useLanguage();
  const written = parseLanguage(chatLog?.language) ?? pageLanguage;
  const asked = chatLog?.userMessage ?? entry?.promptedBy;
  const toast = useToast();
  const saveVersion = useSaveVersion();
  const [create] = useContentEntryCreateMutation();
  const [update] = useContentEntryUpdateMutation();
  const facts = factsOf(kind).map((name) => <EntryField key={name} kind={kind} name={name} />);

  function save(input: Values): Promise<Payload> {
    if (!entry) return resultOf(create({ variables: { kind, input, chatLogId: chatLog?.id } }));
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
      initialValues={{
        ...initialValuesOf(kind, entry, written),
        ...(given && formValuesOf(CONTENT[kind].facts, given)),
      }}
      submit={save}
      onSuccess={() => {
        toast.success(t(chatLog ? 'content.drafted' : 'content.saved'));
        onSaved?.();
        onClose();
      }}
      failure="content.saveFailed"
      submitLabel={t(chatLog ? 'content.saveDraft' : 'content.save')}
      busyLabel={t('common.saving')}
    >
      {asked && <Asked question={asked} language={written} />}
      {!entry && !given && (kind === 'ARTICLE' || kind === 'TRIAL') && <FillIn kind={kind} />}
      {(kind === 'TREATMENT' || JSON.stringify(entry?.values ?? '').includes(TREATMENT)) && (
        <Notice>{t('content.quotesTreatment', { placeholder: TREATMENT })}</Notice>
      )}
      {kind === 'LEGAL_PAGE' && <Notice>{t('content.newVersion')}</Notice>}
      {entry?.reviews.some(({ holds }) => holds) && <Notice>{t('review.willLapse')}</Notice>}
      {wordsOf(kind).length === 0 ? (
        <>
          {facts}
          <EntryPreview
            kind={kind}
            language={entry ? storedTextOf(entry).originalLanguage : written}
          />
        </>
      ) : (
        <>
          <TranslatedFields
            words={CONTENT[kind].words}
            stored={entry ? storedTextOf(entry) : undefined}
            first={language}
            field={({ word, name, language: tab, isOriginal }) => (
              <EntryField
                kind={kind}
                name={word}
                path={name}
                language={tab}
                isTranslation={!isOriginal}
              />
            )}
            preview={(tab) => <EntryPreview kind={kind} language={tab} />}
          />
          {facts.length > 0 && (
            <FieldGroup title={t('content.facts')}>
              {facts}
              {CONTENT[kind].standsAlone && (
                <TextField
                  name="slug"
                  label="content.field.slug"
                  hint="content.hint.slug"
                  input={VERBATIM}
                />
              )}
            </FieldGroup>
          )}
        </>
      )}
      {CONTENT[kind].list !== 'fixed' && !chatLog && (
        <SwitchField name="published" label="content.field.published" />
      )}
      {entry && <MeaningChoice words={CONTENT[kind].words} stored={storedTextOf(entry)} />}
    </FormDialog>
  );
}
