import { problem } from '@shared/validation/problems';
import { mixed, object } from 'yup';

/** A form that is one file. */
export const fileSchema = object({ file: mixed<File>().required(problem('REQUIRED')) });
export const NO_FILE = { file: null };
