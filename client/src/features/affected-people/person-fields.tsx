import { CONFIRMATIONS, RELATIONS } from '@shared/validation/affected-person';
import { useField } from 'formik';
import type { ReactNode } from 'react';
import { SelectField, TextField } from '../../lib/forms/fields';
import { useCountryOptions } from '../../lib/useCountryOptions';
import { useText } from '../../ui/useText';

export function NameField({ inProfile }: { inProfile: boolean }): ReactNode {
  return (
    <TextField
      name="name"
      label="person.name"
      hint={inProfile ? 'person.inProfile' : 'person.name.hint'}
      required={inProfile}
      input={{ autoComplete: 'off' }}
    />
  );
}

export function BirthYearField(): ReactNode {
  return (
    <TextField
      name="birthYear"
      label="person.birthYear"
      hint="field.yearOfBirth.hint"
      required
      input={{ inputMode: 'numeric', autoComplete: 'off' }}
    />
  );
}

interface Props {
  inProfile: boolean;
  /** The register needs more than a record does. */
  inRegister: boolean;
}

export function DetailFields({ inProfile, inRegister }: Props): ReactNode {
  const t = useText();
  const countries = useCountryOptions();
  const [{ value: relation }] = useField<string>('relation');
  const relations = RELATIONS.map((value) => ({ value, label: t(`person.relation.${value}`) }));
  const answers = CONFIRMATIONS.map((value) => ({ value, label: t(`person.confirmed.${value}`) }));
  return (
    <>
      <SelectField
        name="relation"
        label="person.relation"
        required
        startsEmpty
        options={relations}
      />
      {relation === 'CHILD' && <NameField inProfile={inProfile} />}
      <BirthYearField />
      <SelectField
        name="country"
        label="person.country"
        required={inRegister}
        startsEmpty
        options={countries}
      />
      <SelectField
        name="geneticallyConfirmed"
        label="person.confirmed.question"
        required={inRegister}
        startsEmpty
        options={answers}
      />
    </>
  );
}
