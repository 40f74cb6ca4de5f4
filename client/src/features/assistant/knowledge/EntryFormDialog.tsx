import { LANGUAGES, LOCALES, parseLanguage, type Language } from '@shared/languages';
import { knowledgeEntrySchema, type KnowledgeEntryValues } from '@shared/validation/knowledge';
import type { ReactNode } from 'react';
import { useSaveVersion } from '../../../lib/api/editing';
import { resultOf, type Payload } from '../../../lib/api/payload';
import { SwitchField, TextField, VERBATIM } from '../../../lib/forms/fields';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { LanguageTabs } from '../../../lib/forms/LanguageTabs';
import { langOfName } from '../../../lib/language-names';
import { useLanguage } from '../../../lib/paths';
import { Prose, SmallPrint } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import {
  useKnowledgeEntryCreateMutation,
  useKnowledgeEntryUpdateMutation,
  type EditableEntryFragment,
  type EditableTextFragment,
} from './Knowledge.generated';

function textValuesOf(text: EditableTextFragment | null | undefined): object {
  return {
    question: text?.question ?? '',
    answer: text?.answer ?? '',
    phrasings: text?.phrasings.join('\n') ?? '',
    keywords: text?.keywords.join('\n') ?? '',
  };
}

function valuesOf(entry: EditableEntryFragment | null): object {
  return {
    ...Object.fromEntries(LANGUAGES.map((language) => [language, textValuesOf(entry?.[language])])),
    sources: entry?.sources.map(({ title, url }) => `${title} ${url}`).join('\n') ?? '',
    published: entry?.published ?? false,
  };
}

function TextFields({ language }: { language: Language }): ReactNode {
  const input = { lang: LOCALES[language] };
  return (
    <>
      <TextField name={`${language}.question`} label="chatLogs.question" input={input} />
      <TextField
        name={`${language}.answer`}
        label="chatLogs.answer"
        hint="knowledge.answer.hint"
        rows={4}
        input={input}
      />
      {(['phrasings', 'keywords'] as const).map((list) => (
        <TextField
          key={list}
          name={`${language}.${list}`}
          label={`knowledge.${list}`}
          hint="knowledge.lines.hint"
          rows={2}
          maxRows={8}
          input={input}
        />
      ))}
    </>
  );
}

interface Props {
  /** Null for a new one. */
  entry: EditableEntryFragment | null;
  /** The unanswered question that a new one is for. It is shown, and never put into a field. */
  chatLog?: { id: string; userMessage: string; language: string };
  onClose: () => void;
  onSaved: () => void;
}

export function EntryFormDialog({ entry, chatLog, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const pageLanguage = useLanguage();
  const saveVersion = useSaveVersion();
  const [create] = useKnowledgeEntryCreateMutation();
  const [update] = useKnowledgeEntryUpdateMutation();
  const asked = chatLog?.userMessage ?? entry?.promptedBy;

  function save(input: KnowledgeEntryValues): Promise<Payload> {
    if (!entry) return resultOf(create({ variables: { input, chatLogId: chatLog?.id } }));
    return saveVersion(entry.version, (expectedVersion) =>
      resultOf(update({ variables: { id: entry.id, input, expectedVersion } })),
    );
  }

  return (
    <FormDialog
      wide
      title={t(entry ? 'knowledge.editTitle' : 'knowledge.add')}
      onClose={onClose}
      schema={knowledgeEntrySchema}
      initialValues={valuesOf(entry)}
      submit={save}
      onSuccess={() => {
        toast.success(t(chatLog ? 'knowledge.drafted' : 'knowledge.saved'));
        onSaved();
        onClose();
      }}
      failure="knowledge.saveFailed"
      submitLabel={t(chatLog ? 'knowledge.saveDraft' : entry ? 'common.update' : 'common.create')}
      busyLabel={t('common.saving')}
    >
      {asked && (
        <Notice heading={t('knowledge.asked')} data-testid="asked">
          <Prose
            lang={langOfName(asked, chatLog?.language ?? pageLanguage)}
            sx={{ color: 'text.primary', overflowWrap: 'anywhere' }}
          >
            {asked}
          </Prose>
          <SmallPrint>{t('knowledge.asked.hint')}</SmallPrint>
        </Notice>
      )}
      <Prose>{t('knowledge.form.lead')}</Prose>
      <LanguageTabs
        words={['question', 'answer', 'phrasings', 'keywords']}
        first={parseLanguage(chatLog?.language) ?? pageLanguage}
      >
        {(language) => <TextFields language={language} />}
      </LanguageTabs>
      <TextField
        name="sources"
        label="knowledge.sources"
        hint="knowledge.sources.hint"
        rows={2}
        input={VERBATIM}
      />
      {!chatLog && <SwitchField name="published" label="field.publish" />}
    </FormDialog>
  );
}
