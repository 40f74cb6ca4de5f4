import {
  getCountries,
  getCountryCallingCode,
  isSupportedCountry,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/max';

export const DEFAULT_PHONE_CODE = '+1';

export function callingCodeOf(country: string): string | undefined {
  return isSupportedCountry(country) ? `+${getCountryCallingCode(country)}` : undefined;
}

export function isCallingCode(code: string | undefined): boolean {
  return getCountries().some((country) => callingCodeOf(country) === code);
}

export interface Phone {
  phoneCountryCode: string;
  phoneNumber: string;
}

/**
 * Reads a number as it is written at home, `(11) 91234-5678` or `8 (916) 123-45-67`, or with its
 * own `+` code, which then wins over the chosen one. Its length is not enough to go by: without
 * its area code, a mobile number in Brazil is as long as some whole ones.
 */
export function readPhone(typed: string, code: string, country: string): Phone | undefined {
  // The member's country tells apart those that share a code, such as Russia and Kazakhstan.
  const defaultCountry = [country, ...getCountries()].find((iso) => callingCodeOf(iso) === code);
  const phone = parsePhoneNumberFromString(typed, {
    defaultCountry:
      defaultCountry && isSupportedCountry(defaultCountry) ? defaultCountry : undefined,
    extract: false,
  });
  if (!phone?.isValid() || phone.ext) return undefined;
  const phoneCountryCode = `+${phone.countryCallingCode}`;
  // Some codes, such as +800, are no country's.
  if (!isCallingCode(phoneCountryCode)) return undefined;
  return { phoneCountryCode, phoneNumber: phone.nationalNumber };
}
