import { DEFAULT_LANGUAGE, LOCALES, type Language } from '@shared/languages';
import {
  issueWords,
  newsletterIssueSchema,
  type IssueText,
  type NewsletterIssueValues,
} from '@shared/validation/newsletter';
import type { ReactNode } from 'react';
import { useSaveVersion } from '../../lib/api/editing';
import { resultOf, type Payload } from '../../lib/api/payload';
import { TextField } from '../../lib/forms/fields';
import { FormDialog } from '../../lib/forms/FormDialog';
import { fieldName, translatedValuesOf } from '../../lib/forms/translated-values';
import { TranslatedFields } from '../../lib/forms/TranslatedFields';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import {
  useNewsletterIssueCreateMutation,
  useNewsletterIssueUpdateMutation,
  type IssueFragment,
} from './Issues.generated';

const field = (word: keyof IssueText, language: Language): ReactNode => (
  <TextField
    name={fieldName(language, word)}
    label={`issues.${word}`}
    hint={`issues.${word}.hint`}
    required={language === DEFAULT_LANGUAGE}
    rows={word === 'body' ? 8 : undefined}
    input={{ lang: LOCALES[language] }}
  />
);

interface Props {
  /** Null for a new one. */
  issue: IssueFragment | null;
  onClose: () => void;
  onSaved: () => void;
}

export function IssueFormDialog({ issue, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const saveVersion = useSaveVersion();
  const [create] = useNewsletterIssueCreateMutation();
  const [update] = useNewsletterIssueUpdateMutation();

  function save(input: NewsletterIssueValues): Promise<Payload> {
    if (!issue) return resultOf(create({ variables: { input } }));
    return saveVersion(issue.version, (expectedVersion) =>
      resultOf(update({ variables: { id: issue.id, input, expectedVersion } })),
    );
  }

  return (
    <FormDialog
      wide
      title={t(issue ? 'issues.edit' : 'issues.add')}
      onClose={onClose}
      schema={newsletterIssueSchema}
      initialValues={translatedValuesOf(issueWords, issue, issue?.translations)}
      submit={save}
      onSuccess={() => {
        toast.success(t('issues.saved'));
        onSaved();
        onClose();
      }}
      failure="issues.saveFailed"
      submitLabel={t('issues.save')}
      busyLabel={t('common.saving')}
    >
      <TranslatedFields
        words={['subject', 'body']}
        translations={issue?.translations}
        field={field}
      />
    </FormDialog>
  );
}
