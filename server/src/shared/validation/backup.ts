import { object, string, type InferType } from 'yup';
import { currentPasswordSchema } from './credentials';
import { problem } from './problems';

/** Whoever has the file can guess at it with no rate limit. */
export const MIN_PASSPHRASE_LENGTH = 16;
const MAX_PASSPHRASE_LENGTH = 256;

/** It will be typed again from a note, where spaces at its ends do not show. */
const passphrase = () => string().trim().required(problem('REQUIRED'));

export const passphraseSchema = object({
  passphrase: passphrase()
    .min(MIN_PASSPHRASE_LENGTH, problem('PASSPHRASE_TOO_SHORT', MIN_PASSPHRASE_LENGTH))
    .max(MAX_PASSPHRASE_LENGTH, problem('TOO_LONG', MAX_PASSPHRASE_LENGTH)),
});

export const backupSchema = passphraseSchema
  .shape({
    confirmPassphrase: passphrase().test(
      'same',
      problem('PASSPHRASES_DIFFER'),
      (value, { parent }) => value === (parent as { passphrase?: string }).passphrase,
    ),
  })
  .concat(currentPasswordSchema);
export type BackupValues = InferType<typeof backupSchema>;
