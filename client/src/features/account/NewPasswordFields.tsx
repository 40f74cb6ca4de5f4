import Stack from '@mui/material/Stack';
import { MIN_PASSWORD_LENGTH } from '@shared/validation/credentials';
import { useField } from 'formik';
import type { ReactNode } from 'react';
import { PasswordField } from '../../lib/forms/PasswordField';
import { SmallPrint } from '../../ui/layout';
import { useText, type MessageId } from '../../ui/useText';
import { strengthOf } from './password-strength';

export function NewPasswordFields({ label = 'field.password' }: { label?: MessageId }): ReactNode {
  const t = useText();
  const [{ value }] = useField<string>('password');
  return (
    <>
      <Stack>
        <PasswordField
          name="password"
          label={label}
          hint="password.hint"
          hintValues={{ min: MIN_PASSWORD_LENGTH }}
          autoComplete="new-password"
        />
        <SmallPrint aria-live="polite" sx={{ '&:not(:empty)': { mt: 1 } }}>
          {value && t(`password.strength.${strengthOf(value)}`)}
        </SmallPrint>
      </Stack>
      <PasswordField
        name="confirmPassword"
        label="field.confirmPassword"
        autoComplete="new-password"
      />
    </>
  );
}
