import { ValidationError } from 'yup';
import { ACUITY_PROBLEMS } from '../acuity';

/** Every mistake a person can correct. Each has a message `error.CODE` in `locales/`. */
export const ERROR_CODES = [
  'REQUIRED',
  'TOO_LONG',
  'TOO_MUCH_TEXT',
  'TOO_MANY_TAGS',
  'INVALID_CHOICE',
  'INVALID_EMAIL',
  'MIXED_ALPHABETS',
  'INVALID_URL',
  'INVALID_PHONE',
  'INVALID_PHONE_CODE',
  'INVALID_YEAR',
  'INVALID_DATE',
  'INVALID_COUNT',
  'INVALID_EXON',
  'INVALID_FREQUENCY',
  'INVALID_RS_ID',
  'WORDING_OF_OLD_CLASS',
  'VARIANT_ALREADY_ADDED',
  'TOO_MANY_AT_ONCE',
  'PASSWORD_TOO_SHORT',
  'PASSWORD_TOO_COMMON',
  'PASSWORDS_DIFFER',
  'PASSPHRASE_TOO_SHORT',
  'PASSPHRASES_DIFFER',
  'SECOND_FACTOR_REQUIRED',
  'BACKUP_IN_PROGRESS',
  'CONSENT_REQUIRED',
  'TITLE_AND_DESCRIPTION_REQUIRED',
  'SOURCE_AND_CDNA_REQUIRED',
  'TOO_MANY_MESSAGES',
  'TOO_MANY_LINES',
  'INVALID_SLUG',
  'SLUG_TAKEN',
  'UNKNOWN_SLUG',
  'SOURCE_REQUIRED',
  'INVALID_SOURCE',
  'INVALID_EMERGENCY_NUMBER',
  'QUOTES_CHAT',
  'NOT_GENERAL',
  'NESTED_TOO_DEEP',
  'PICTURE_NOT_ALLOWED',
  'PICTURE_NEEDS_TEXT',
  'NOT_A_PICTURE',
  'BROKEN_PLACEHOLDER',
  'TREATMENT_NOT_QUOTED',
  'TREATMENT_NOT_ALLOWED',
  'INVALID_TRIAL_NUMBER',
  'INVALID_PAPER_NUMBER',
  'NOT_AT_SOURCE',
  'SOURCE_FAILED',
  'SUMMARY_NEEDED',
  'PROPOSAL_OUTDATED',
  'LICENCE_NEEDED',
  'INVALID_TIME',
  ...ACUITY_PROBLEMS,
  'ACUITY_OTHER_EYE',
  'GLASSES_DISAGREE',
  'HANDOVER_OTHER_PERSON',
  'INVALID_VISIT_DATE',
  'VISIT_BEFORE_BIRTH',
  'INVALID_NEXT_VISIT',
  'TOO_MANY_VISITS',
  'CONFIRM_EMAIL_FIRST',
  'ADULT_DECIDES',
  'NOT_OF_AGE',
  'HANDOVER_TO_SELF',
  'NAME_TELLS_TOO_MUCH',
  'ADULTS_ONLY',
  'CHOOSE_ONE',
  'INTRODUCTIONS_CONSENT_REQUIRED',
  'CARD_NOT_ADMITTED',
  'TOO_MANY_REQUESTS',
  'INVALID_AGE',
  'RANGE_REVERSED',
  'DIARIES_FIXED',
  'NOBODY_TO_EXPORT',
  'ENDS_BEFORE_START',
  'ALREADY_REMINDED',
  'ORIGINAL_CHANGED',
  'TRANSLATION_NEEDED',
  'LANGUAGE_REQUIRED',
  'ORIGINAL_IS_NO_TRANSLATION',
  'NOTHING_TO_REVIEW',
  'FIXED_ENTRY',
  'LIST_FULL',
  'REGISTER_CONSENT_REQUIRED',
  'TOO_MANY_PEOPLE',
  'SELF_ALREADY_ADDED',
  'CHILD_ALREADY_ADDED',
  'RECORDS_DISAGREE',
  'VARIANT_AMBIGUOUS',
  'TOO_MANY_VARIANTS',
  'REPORT_UNCONFIRMED',
  'YEARS_REVERSED',
  'INVITATION_CHANGED',
  'ORGANISER_FIXED',
  'STUDY_CLOSED',
  'TOO_FEW_CHANGES',
  'INVALID_CREDENTIALS',
  'WRONG_PASSWORD',
  'SIGN_UP_REFUSED',
  'SIGN_UP_EXPIRED',
  'EMAIL_TAKEN',
  'EMAIL_FIXED',
  'EMAIL_UNCONFIRMED',
  'PROFILE_CHECK_NEEDED',
  'NOT_THE_PROFILE',
  'INVALID_CODE',
  'INVALID_LINK',
  'INVALID_PASSKEY',
  'LOGIN_EXPIRED',
  'TOO_MANY_ATTEMPTS',
  'ALREADY_REQUESTED',
  'BUSY',
  'LAST_ADMIN',
  'ALREADY_RESTORED',
  'ALREADY_SENT',
  'NO_READERS',
  'NOT_FOUND',
  'EDITED_ELSEWHERE',
  'UPLOAD_FAILED',
  'DISK_FULL',
  'FILE_MISSING',
  'FILE_EMPTY',
  'FILE_TOO_LARGE',
  'FILE_TYPE_NOT_ALLOWED',
  'FILE_CONTENT_MISMATCH',
  'FILE_UNUSABLE',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

export interface Problem {
  code: ErrorCode;
  field?: string | null;
  /** The number that the code's message mentions: a length, a year, a wait in minutes. */
  limit?: number | null;
  /** What else the message quotes. The API gives it only as part of `message`. */
  values?: Record<string, string>;
  /** The server's own words. For FILE_UNUSABLE, only they name the cause. */
  message?: string;
}

/** A yup message. Schemas yield codes, and whoever shows them translates them. */
export function problem(code: ErrorCode, limit?: number): () => Problem {
  return () => ({ code, limit });
}

/** The first problem of each field. Anything but a failed validation is rethrown. */
export function problemsOf(error: unknown): Problem[] {
  if (!ValidationError.isError(error)) throw error;
  const byField = new Map<string | undefined, Problem>();
  for (const { path, errors } of error.inner) {
    const field = path?.replace(/\[.*/, '') || undefined;
    const message = errors[0] as Problem | string;
    const found: Problem = typeof message === 'string' ? { code: 'INVALID_CHOICE' } : message;
    if (!byField.has(field)) byField.set(field, { ...found, field });
  }
  return [...byField.values()];
}
