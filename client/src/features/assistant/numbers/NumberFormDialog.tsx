import { emergencyNumberSchema, NUMBER_PURPOSES } from '@shared/validation/emergency-number';
import { getCountries } from 'libphonenumber-js/max';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { EmergencyNumberInput } from '../../../lib/api/schema.generated';
import { useSaveVersion } from '../../../lib/api/editing';
import { resultOf, type Payload } from '../../../lib/api/payload';
import { SelectField, TextField } from '../../../lib/forms/fields';
import { formValuesOf } from '../../../lib/forms/form-values';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { useCountryName } from '../../../lib/useCountryName';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import {
  useEmergencyNumberCreateMutation,
  useEmergencyNumberUpdateMutation,
  type EditableNumberFragment,
} from './EmergencyNumbers.generated';

interface Props {
  /** Null for a new one. */
  number: EditableNumberFragment | null;
  onClose: () => void;
  onSaved: () => void;
}

export function NumberFormDialog({ number, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const { locale } = useIntl();
  const nameOf = useCountryName();
  const saveVersion = useSaveVersion();
  const [create] = useEmergencyNumberCreateMutation();
  const [update] = useEmergencyNumberUpdateMutation();

  const countries = getCountries()
    .map((value) => ({ value, label: nameOf(value) }))
    .sort((a, b) => a.label.localeCompare(b.label, locale));
  const purposes = NUMBER_PURPOSES.map((value) => ({
    value,
    label: t(`numbers.purpose.${value}`),
  }));

  function save(input: EmergencyNumberInput): Promise<Payload> {
    if (!number) return resultOf(create({ variables: { input } }));
    return saveVersion(number.version, (expectedVersion) =>
      resultOf(update({ variables: { id: number.id, input, expectedVersion } })),
    );
  }

  return (
    <FormDialog
      title={t(number ? 'numbers.editTitle' : 'numbers.add')}
      onClose={onClose}
      schema={emergencyNumberSchema}
      initialValues={formValuesOf(emergencyNumberSchema, number)}
      submit={save}
      onSuccess={() => {
        toast.success(t('numbers.saved'));
        onSaved();
        onClose();
      }}
      failure="content.saveFailed"
      submitLabel={t(number ? 'common.update' : 'common.create')}
      busyLabel={t('common.saving')}
    >
      <SelectField name="country" label="field.country" required startsEmpty options={countries} />
      <SelectField name="purpose" label="numbers.purpose" required startsEmpty options={purposes} />
      <TextField
        name="number"
        label="numbers.number"
        hint="numbers.number.hint"
        type="tel"
        required
      />
      <TextField name="name" label="numbers.name" />
    </FormDialog>
  );
}
