import { callingCodeOf } from '@shared/validation/phone';
import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { SelectField } from '../../../lib/forms/fields';
import { useCountryOptions } from '../../../lib/useCountryOptions';

export function CountryField(): ReactNode {
  const options = useCountryOptions();
  const { values, setFieldValue } = useFormikContext<{ phoneNumber: string }>();

  function suggestPhoneCode(country: string): void {
    const code = callingCodeOf(country);
    // Someone who moves abroad may well keep her number.
    if (code && values.phoneNumber === '') void setFieldValue('phoneCountryCode', code);
  }

  return (
    <SelectField
      name="country"
      label="field.country"
      required
      startsEmpty
      options={options}
      autoComplete="country"
      onChosen={suggestPhoneCode}
    />
  );
}
