import { object } from 'yup';
import { requiredText } from './fields';

/** About twenty pages. */
export const MAX_REPORT_LENGTH = 50_000;

export const variantLookupSchema = object({ report: requiredText(MAX_REPORT_LENGTH) });
