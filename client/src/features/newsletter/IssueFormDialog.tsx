import { LOCALES } from '@shared/languages';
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
import { multilingualOf, translatedValuesOf } from '../../lib/forms/translated-values';
import { TranslatedFields, type WordField } from '../../lib/forms/TranslatedFields';
import { useLanguage } from '../../lib/paths';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import {
  useNewsletterIssueCreateMutation,
  useNewsletterIssueUpdateMutation,
  type IssueFragment,
} from './Issues.generated';

const field = ({ word, name, language, isOriginal }: WordField<keyof IssueText>): ReactNode => (
  <TextField
    name={name}
    label={`issues.${word}`}
    hint={`issues.${word}.hint`}
    required={isOriginal}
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
  const pageLanguage = useLanguage();
  const stored = issue
    ? multilingualOf(issue, { subject: issue.subject, body: issue.body })
    : undefined;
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
      initialValues={translatedValuesOf(issueWords, stored ?? pageLanguage)}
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
      <TranslatedFields words={issueWords} stored={stored} field={field} />
    </FormDialog>
  );
}
