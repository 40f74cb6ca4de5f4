import Button from '@mui/material/Button';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText, type MessageId } from '../../ui/useText';
import { TextField, VERBATIM } from './fields';
import type { FieldProps } from './form-context';

export function PasswordField({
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
