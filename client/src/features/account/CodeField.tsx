import type { ReactNode } from 'react';
import { TextField, VERBATIM } from '../../lib/forms/fields';
import type { MessageId } from '../../ui/useText';

/** One field for the whole code, so that it can be pasted or filled in by the phone. */
export function CodeField({
  hint,
  allowsLetters,
}: {
  hint?: MessageId;
  allowsLetters?: boolean;
}): ReactNode {
  const inputMode = allowsLetters ? 'text' : 'numeric';
  return (
    <TextField
      name="code"
      label="field.code"
      hint={hint}
      required
      input={{ ...VERBATIM, inputMode, autoComplete: 'one-time-code' }}
    />
  );
}
