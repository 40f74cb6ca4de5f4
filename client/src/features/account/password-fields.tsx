import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { MIN_PASSWORD_LENGTH } from '@shared/validation/credentials';
import { useField } from 'formik';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { TextField, VERBATIM } from '../../lib/forms/fields';
import type { FieldProps } from '../../lib/forms/form-context';
import { SmallPrint } from '../../ui/layout';
import { useText, type MessageId } from '../../ui/useText';
import { strengthOf } from './password-strength';

function PasswordField({
  autoComplete,
  ...field
}: FieldProps & { autoComplete: string }): ReactNode {
  const t = useText();
  const [isShown, setShown] = useState(false);
  return (
    <TextField
      {...field}
      required
      type={isShown ? 'text' : 'password'}
      input={{ ...VERBATIM, autoComplete }}
      endAdornment={
        <Button
          variant="text"
          aria-label={t('password.show', { field: t(field.label) })}
          aria-pressed={isShown}
          data-testid="show-password"
          onClick={() => setShown(!isShown)}
          sx={{ mr: -1.5, fontSize: 22 }}
        >
          {isShown ? <EyeOff /> : <Eye />}
        </Button>
      }
    />
  );
}

export function CurrentPasswordField({
  label = 'field.password',
}: {
  label?: MessageId;
}): ReactNode {
  return <PasswordField name="password" label={label} autoComplete="current-password" />;
}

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
