import { LOCALES, type Language } from '@shared/languages';
import { reviewSchema, type ReviewValues } from '@shared/validation/translations';
import { useField } from 'formik';
import type { ReactNode } from 'react';
import { resultOf, type Payload } from '../../../lib/api/payload';
import { TextField, VERBATIM } from '../../../lib/forms/fields';
import { useLabelling } from '../../../lib/forms/form-context';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { OWN_NAMES } from '../../../lib/language-names';
import { Choice } from '../../../ui/Choice';
import { FieldError } from '../../../ui/Labelled';
import { Prose } from '../../../ui/layout';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';

function LanguagesField({ offered }: { offered: Language[] }): ReactNode {
  const labelling = useLabelling({ name: 'languages', label: 'review.languages' });
  const [{ value: chosen, ...field }] = useField<string[]>('languages');
  return (
    <fieldset>
      <legend style={{ fontWeight: 600, padding: 0 }}>{labelling.label}</legend>
      <FieldError {...labelling} />
      {offered.map((language) => (
        <Choice
          key={language}
          type="checkbox"
          {...field}
          value={language}
          checked={chosen.includes(language)}
        >
          <span lang={LOCALES[language]}>{OWN_NAMES[language]}</span>
        </Choice>
      ))}
    </fieldset>
  );
}

interface Props {
  /** The languages in which there is a text to have read. */
  offered: Language[];
  record: (input: ReviewValues) => Promise<{ data?: { result: Payload } }>;
  /** What was read: one entry's title, or how many there are. */
  subject: string;
  onClose: () => void;
  onSaved: () => void;
}

export function ReviewDialog({ offered, record, subject, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();

  return (
    <FormDialog
      title={t('review.record')}
      onClose={onClose}
      schema={reviewSchema}
      initialValues={{
        reviewer: '',
        reviewedOn: new Date().toISOString().slice(0, 10),
        languages: [],
      }}
      submit={(input) => resultOf(record(input))}
      onSuccess={() => {
        toast.success(t('review.recorded'));
        onSaved();
        onClose();
      }}
      failure="content.saveFailed"
      submitLabel={t('content.save')}
      busyLabel={t('common.saving')}
    >
      <strong>{subject}</strong>
      <Prose>{t('review.lead')}</Prose>
      <TextField name="reviewer" label="review.reviewer" hint="review.reviewer.hint" required />
      <TextField
        name="reviewedOn"
        label="review.date"
        hint="content.hint.date"
        input={VERBATIM}
        required
      />
      <LanguagesField offered={offered} />
    </FormDialog>
  );
}
