import { isSupportedCountry } from 'libphonenumber-js/max';
import { object } from 'yup';
import { choice, optionalText, requiredText } from './fields';
import { problem } from './problems';

export const NUMBER_PURPOSES = [
  'AMBULANCE',
  'ANY_EMERGENCY',
  'MEDICAL_ADVICE',
  'CRISIS_LINE',
] as const;

export const emergencyNumberSchema = object({
  country: requiredText()
    .uppercase()
    .test('country', problem('INVALID_CHOICE'), (code) => !code || isSupportedCountry(code)),
  purpose: choice(NUMBER_PURPOSES),
  number: requiredText(30).matches(/^[+*#(]?\d[\d ()-]*\d$/, problem('INVALID_EMERGENCY_NUMBER')),
  name: optionalText(60),
});
