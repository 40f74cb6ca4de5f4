import { ACUITY_STEPS, STUDY, studySchema, type StudyWords } from '@shared/validation/study';
import type { ReactNode } from 'react';
import { useSaveVersion } from '../../../lib/api/editing';
import { resultOf, type Payload } from '../../../lib/api/payload';
import type { StudyInput } from '../../../lib/api/schema.generated';
import { useFormat } from '../../../lib/format';
import {
  CheckboxField,
  FieldGroup,
  SelectField,
  TextField,
  VERBATIM,
} from '../../../lib/forms/fields';
import { formValuesOf } from '../../../lib/forms/form-values';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { MeaningChoice } from '../../../lib/forms/MeaningChoice';
import { multilingualOf, translatedValuesOf } from '../../../lib/forms/translated-values';
import { TranslatedFields, type WordField } from '../../../lib/forms/TranslatedFields';
import { langOf } from '../../../lib/language-names';
import { useLanguage } from '../../../lib/paths';
import { Columns, Prose } from '../../../ui/layout';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { stepName } from './acuity-steps';
import { CountriesField } from './CountriesField';
import {
  useStudyCreateMutation,
  useStudyUpdateMutation,
  type EditableStudyFragment,
} from './Studies.generated';

function field({ word, name, language, isOriginal }: WordField<keyof StudyWords>): ReactNode {
  const common = { name, required: isOriginal, input: { lang: langOf(language) } };
  return word === 'title' ? (
    <TextField {...common} label="studies.name" />
  ) : (
    <TextField {...common} label="studies.body" hint="studies.body.hint" rows={4} />
  );
}

interface Props {
  /** Null for a new one. */
  study: EditableStudyFragment | null;
  onClose: () => void;
  onSaved: () => void;
}

export function StudyFormDialog({ study, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const pageLanguage = useLanguage();
  const stored = study
    ? multilingualOf(study, { title: study.title, body: study.body })
    : undefined;
  const format = useFormat();
  const steps = ACUITY_STEPS.map((step) => ({
    value: String(step),
    label: stepName(format, step),
  }));
  const saveVersion = useSaveVersion();
  const [create] = useStudyCreateMutation();
  const [update] = useStudyUpdateMutation();

  function save(input: StudyInput): Promise<Payload> {
    if (!study) return resultOf(create({ variables: { input } }));
    return saveVersion(study.version, (expectedVersion) =>
      resultOf(update({ variables: { id: study.id, input, expectedVersion } })),
    );
  }

  return (
    <FormDialog
      wide
      title={t(study ? 'studies.editTitle' : 'studies.add')}
      onClose={onClose}
      schema={studySchema}
      initialValues={{
        ...formValuesOf(STUDY.facts, study),
        ...translatedValuesOf(STUDY.words, stored ?? pageLanguage),
        countries: study?.countries.length ? study.countries : [''],
      }}
      submit={save}
      onSuccess={() => {
        toast.success(t('studies.saved'));
        onSaved();
        onClose();
      }}
      failure="register.saveFailed"
      submitLabel={t('register.save')}
      busyLabel={t('common.saving')}
    >
      <TextField
        name="organiser"
        label="studies.organiser"
        hint="studies.organiser.hint"
        required
      />
      <TextField name="url" label="studies.url" input={{ ...VERBATIM, inputMode: 'url' }} />
      <FieldGroup title={t('studies.criteria')}>
        <Prose>{t('studies.criteria.hint')}</Prose>
        <CountriesField />
        <Columns min={14}>
          <TextField name="bornFrom" label="studies.bornFrom" input={{ inputMode: 'numeric' }} />
          <TextField name="bornTo" label="studies.bornTo" input={{ inputMode: 'numeric' }} />
        </Columns>
        <Columns min={14}>
          <TextField name="ageFrom" label="studies.ageFrom" input={{ inputMode: 'numeric' }} />
          <TextField name="ageTo" label="studies.ageTo" input={{ inputMode: 'numeric' }} />
        </Columns>
        <CheckboxField name="confirmedOnly" label="studies.confirmedOnly" />
        <Prose>{t('studies.acuity.hint')}</Prose>
        <Columns min={14}>
          <SelectField name="acuityFrom" label="studies.acuityFrom" startsEmpty options={steps} />
          <SelectField name="acuityTo" label="studies.acuityTo" startsEmpty options={steps} />
        </Columns>
      </FieldGroup>
      <CheckboxField
        name="asksForDiaries"
        label="studies.asksForDiaries"
        hint="studies.asksForDiaries.hint"
      />
      <FieldGroup title={t('studies.text')}>
        <TranslatedFields words={STUDY.words} stored={stored} field={field} />
      </FieldGroup>
      <MeaningChoice words={STUDY.words} stored={stored} />
    </FormDialog>
  );
}
