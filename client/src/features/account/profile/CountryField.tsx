import { callingCodeOf } from '@shared/validation/phone';
import { useFormikContext } from 'formik';
import { getCountries } from 'libphonenumber-js/min';
import { useMemo, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { SelectField } from '../../../lib/forms/fields';
import { useCountryName } from '../../../lib/useCountryName';
import type { Option } from '../../../ui/Select';
import { useHydrated } from '../../../ui/useHydrated';

const LISTED_FIRST = (
  'US GB CA AU DE FR ES IT BR RU CN JP IN MX AR ZA NL BE CH AT PT PL CZ SE ' +
  'NO DK FI IE NZ SG KR TH MY ID PH VN TR GR IL AE SA EG NG KE CL CO PE'
).split(' ');

const DIVIDER: Option = { value: '-', label: '──────────', disabled: true };

export function CountryField(): ReactNode {
  const { locale } = useIntl();
  const nameOf = useCountryName();
  const hydrated = useHydrated();
  const { values, setFieldValue } = useFormikContext<{ phoneNumber: string }>();

  const options = useMemo(() => {
    // The server's names of countries may differ from the browser's, which would break hydration.
    if (!hydrated) return [];
    const { compare } = new Intl.Collator(locale);
    const sorted = (codes: string[]): Option[] =>
      codes
        .map((value) => ({ value, label: nameOf(value) }))
        .sort((a, b) => compare(a.label, b.label));
    const others = getCountries().filter((code) => !LISTED_FIRST.includes(code));
    return [...sorted(LISTED_FIRST), DIVIDER, ...sorted(others)];
  }, [hydrated, locale, nameOf]);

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
