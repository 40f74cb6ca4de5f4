import { useField } from 'formik';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { NOTATIONS, readAcuity, type Notation } from '@shared/acuity';
import {
  CORRECTIONS,
  EYE_TESTS,
  PRESENCES,
  SYMPTOMS,
  visitSchema,
  type VisitValues,
} from '@shared/validation/diary';
import { useSaveVersion } from '../../lib/api/editing';
import { resultOf, type Payload } from '../../lib/api/payload';
import { useFormat } from '../../lib/format';
import { ChecklistField } from '../../lib/forms/ChecklistField';
import { DateField } from '../../lib/forms/DateField';
import {
  CheckboxField,
  FieldGroup,
  SelectField,
  TextField,
  VERBATIM,
} from '../../lib/forms/fields';
import { formValuesOf } from '../../lib/forms/form-values';
import { FormDialog } from '../../lib/forms/FormDialog';
import { nameAndYearOf } from '../../lib/person-names';
import { Columns, Prose, SmallPrint } from '../../ui/layout';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import { useDiaryVisitCreateMutation, useDiaryVisitUpdateMutation } from './Diary.generated';
import { EYES, type Diary, type Eye, type Visit } from './visit';

/** Reads a figure back in other notations, so that a wrong choice shows before it is saved. */
function EyeField({ eye }: { eye: Eye }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [{ value: text }] = useField<string>(eye);
  const [{ value: notation }] = useField<Notation | ''>('notation');
  const { logMar, category } = readAcuity(text, notation || null);
  const times = logMar === null ? null : 10 ** logMar;
  return (
    <Stack spacing={1}>
      <TextField
        name={eye}
        label={`diary.${eye}`}
        hint={`diary.${eye}.hint`}
        input={{ ...VERBATIM, autoComplete: 'off' }}
      />
      <SmallPrint data-testid={`read-${eye}`}>
        {category
          ? t(`diary.category.${category}`)
          : times &&
            t('diary.readAs', {
              feet: String(Math.round(4 * times) * 5),
              decimal: format.number(Number((1 / times).toPrecision(2))),
              logMar: format.number(logMar!),
            })}
      </SmallPrint>
    </Stack>
  );
}

interface Props {
  diary: Diary;
  /** Null for a new one. */
  visit: Visit | null;
  onClose: () => void;
  onSaved: () => void;
}

export function VisitFormDialog({ diary, visit, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const saveVersion = useSaveVersion();
  const [create] = useDiaryVisitCreateMutation();
  const [update] = useDiaryVisitUpdateMutation();
  // The notation is never carried over: the next letter may use another, and 0.1 would pass in both.
  const known = visit
    ? { ...visit, rightEye: visit.rightEye?.text, leftEye: visit.leftEye?.text }
    : { clinic: diary.visits.at(-1)?.clinic };

  function save(input: VisitValues): Promise<Payload> {
    if (!visit) return resultOf(create({ variables: { personId: diary.id, input } }));
    return saveVersion(visit.version, (expectedVersion) =>
      resultOf(update({ variables: { id: visit.id, input, expectedVersion } })),
    );
  }

  return (
    <FormDialog
      wide
      title={t(visit ? 'diary.editTitle' : 'diary.addTitle', { name: nameAndYearOf(t, diary) })}
      onClose={onClose}
      schema={visitSchema}
      initialValues={{ ...formValuesOf(visitSchema, known), tests: visit?.tests ?? [] }}
      submit={save}
      onSuccess={() => {
        toast.success(t('diary.saved'));
        onSaved();
        onClose();
      }}
      failure="diary.saveFailed"
      submitLabel={t('diary.save')}
      busyLabel={t('common.saving')}
    >
      <Prose>{t('diary.form.lead')}</Prose>
      <DateField name="date" label="diary.date" hint="diary.date.hint" required />
      <TextField name="clinic" label="diary.clinic" />
      <FieldGroup title={t('diary.acuity')}>
        <SelectField
          name="notation"
          label="diary.notation"
          hint="diary.notation.hint"
          startsEmpty
          options={NOTATIONS.map((value) => ({ value, label: t(`diary.notation.${value}`) }))}
        />
        <Columns min={15}>
          {EYES.map((eye) => (
            <EyeField key={eye} eye={eye} />
          ))}
        </Columns>
        <SelectField
          name="correction"
          label="diary.correction"
          startsEmpty
          options={CORRECTIONS.map((value) => ({ value, label: t(`diary.correction.${value}`) }))}
        />
        <TextField name="prescription" label="diary.prescription" input={VERBATIM} />
      </FieldGroup>
      <FieldGroup title={t('diary.symptoms')}>
        <Columns min={15}>
          {SYMPTOMS.map((symptom) => (
            <SelectField
              key={symptom}
              name={symptom}
              label={`diary.symptom.${symptom}`}
              startsEmpty
              options={PRESENCES.map((value) => ({ value, label: t(`diary.presence.${value}`) }))}
            />
          ))}
        </Columns>
      </FieldGroup>
      <ChecklistField
        name="tests"
        label="diary.tests"
        options={EYE_TESTS.map((value) => ({ value, label: t(`diary.test.${value}`) }))}
      />
      <TextField name="notes" label="diary.notes" hint="diary.notes.hint" rows={3} />
      <CheckboxField name="fromMemory" label="diary.fromMemory" />
    </FormDialog>
  );
}
