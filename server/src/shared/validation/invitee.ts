import { object } from 'yup';
import { LANGUAGES } from '../languages';
import { choice, requiredText } from './fields';

/** A family with no address, for whom an admin copies a link. */
export const inviteeLinkSchema = object({ name: requiredText(), language: choice(LANGUAGES) });
