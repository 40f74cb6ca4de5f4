import { object } from 'yup';
import { LONG_TEXT, optionalText, requiredText } from './fields';

export const variantLookupSchema = object({
  text: requiredText(LONG_TEXT),
  secondText: optionalText(LONG_TEXT),
});
