import { getCountries } from 'libphonenumber-js/max';
import { useMemo } from 'react';
import { useIntl } from 'react-intl';
import type { Option } from '../ui/Select';
import { useHydrated } from '../ui/useHydrated';
import { useCountryName } from './useCountryName';

const LISTED_FIRST = (
  'US GB CA AU DE FR ES IT BR RU CN JP IN MX AR ZA NL BE CH AT PT PL CZ SE ' +
  'NO DK FI IE NZ SG KR TH MY ID PH VN TR GR IL AE SA EG NG KE CL CO PE'
).split(' ');

const DIVIDER: Option = { value: '-', label: '──────────', disabled: true };

export function useCountryOptions(): Option[] {
  const { locale } = useIntl();
  const nameOf = useCountryName();
  const hydrated = useHydrated();
  return useMemo(() => {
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
}
