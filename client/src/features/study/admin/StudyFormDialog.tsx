import { LANGUAGES } from '@shared/languages';
import { studySchema } from '@shared/validation/study';
import type { ReactNode } from 'react';
import { useSaveVersion } from '../../../lib/api/editing';
import { resultOf, type Payload } from '../../../lib/api/payload';
import type { StudyInput } from '../../../lib/api/schema.generated';
import { CheckboxField, FieldGroup, TextField, VERBATIM } from '../../../lib/forms/fields';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { LanguageTabs } from '../../../lib/forms/LanguageTabs';
import { langOf } from '../../../lib/language-names';
import { Columns, Prose } from '../../../ui/layout';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { CountriesField } from './CountriesField';
import {
  useStudyCreateMutation,
  useStudyUpdateMutation,
  type EditableStudyFragment,
} from './Studies.generated';

function formValuesOf(study: EditableStudyFragment | null): object {
  const texts = LANGUAGES.map((language) => {
    const text = study?.texts.find((written) => written.language === language);
    return [language, { title: text?.title ?? '', body: text?.body ?? '' }] as const;
  });
  return {
    ...Object.fromEntries(texts),
    organiser: study?.organiser ?? '',
    url: study?.url ?? '',
    countries: study?.countries.length ? study.countries : [''],
    bornFrom: String(study?.bornFrom ?? ''),
    bornTo: String(study?.bornTo ?? ''),
    confirmedOnly: study?.confirmedOnly ?? false,
  };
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
      initialValues={formValuesOf(study)}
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
        <CheckboxField name="confirmedOnly" label="studies.confirmedOnly" />
      </FieldGroup>
      <FieldGroup title={t('studies.text')}>
        <LanguageTabs words={['title', 'body']}>
          {(language) => (
            <>
              <TextField
                name={`${language}.title`}
                label="studies.name"
                input={{ lang: langOf(language) }}
              />
              <TextField
                name={`${language}.body`}
                label="studies.body"
                hint="studies.body.hint"
                rows={4}
                input={{ lang: langOf(language) }}
              />
            </>
          )}
        </LanguageTabs>
      </FieldGroup>
    </FormDialog>
  );
}
