import Box from '@mui/material/Box';
import FormControlLabel from '@mui/material/FormControlLabel';
import OutlinedInput from '@mui/material/OutlinedInput';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import Typography from '@mui/material/Typography';
import { useField } from 'formik';
import { useState, type InputHTMLAttributes, type ReactNode } from 'react';
import { Choice } from '../../ui/Choice';
import { ariaOf, FieldError, Labelled } from '../../ui/Labelled';
import { SmallPrint } from '../../ui/layout';
import { Select, type Option } from '../../ui/Select';
import { useText } from '../../ui/useText';
import { useLabelling, type FieldProps } from './form-context';

interface TextFieldProps extends FieldProps {
  /** Never "number", which turns `0,000012` into 12: use `inputMode`. */
  type?: 'text' | 'email' | 'tel' | 'password';
  /** Makes it a box of at least this many lines. */
  rows?: number;
  /** Past this many, the box scrolls instead of growing. */
  maxRows?: number;
  input?: InputHTMLAttributes<HTMLInputElement>;
  endAdornment?: ReactNode;
}

/** For names of variants, codes and links, which a phone must not "correct". */
export const VERBATIM = { autoCapitalize: 'off', autoCorrect: 'off', spellCheck: false } as const;

export function TextField({
  type,
  rows,
  maxRows,
  input,
  endAdornment,
  ...props
}: TextFieldProps): ReactNode {
  const labelling = useLabelling(props);
  const [field] = useField<string>(props.name);
  return (
    <Labelled {...labelling}>
      <OutlinedInput
        {...field}
        id={labelling.id}
        type={type}
        error={Boolean(labelling.error)}
        multiline={rows !== undefined}
        minRows={rows}
        maxRows={maxRows}
        endAdornment={endAdornment}
        inputProps={{ ...ariaOf(labelling), ...input }}
      />
    </Labelled>
  );
}

/** The form holds an instant; she sees and types it by her own clock. */
export function TimeField(props: FieldProps): ReactNode {
  const labelling = useLabelling(props);
  const [{ value }, , { setValue }] = useField<string>(props.name);
  const time = new Date(value);
  // Shown as typed: on her way to 2027 she passes the year 2, which no clock converts back exactly.
  const [last, setLast] = useState<{ typed: string; value: string }>();
  const local = Number.isNaN(+time)
    ? ''
    : new Date(+time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  // Half filled in, it reports no value, and must not be saved as no time at all.
  const read = ({ target }: { target: EventTarget }): void => {
    const { value: typed, validity } = target as HTMLInputElement;
    const instant = validity.badInput ? '?' : typed && (new Date(typed).toJSON() ?? '?');
    setLast({ typed, value: instant });
    void setValue(instant);
  };
  return (
    <Labelled {...labelling}>
      <OutlinedInput
        id={labelling.id}
        name={props.name}
        type="datetime-local"
        value={last?.value === value ? last.typed : local}
        onChange={read}
        onBlur={read}
        error={Boolean(labelling.error)}
        inputProps={ariaOf(labelling)}
      />
    </Labelled>
  );
}

export function EmailField(): ReactNode {
  // As text: `type="email"` rewrites a Cyrillic domain, in some browsers only.
  const input = { ...VERBATIM, inputMode: 'email', autoComplete: 'email' } as const;
  return <TextField name="email" label="field.email" required input={input} />;
}

interface SelectFieldProps extends FieldProps {
  options: Option[];
  /** Offers no choice at first, rather than the first one. */
  startsEmpty?: boolean;
  autoComplete?: string;
  onChosen?: (value: string) => void;
}

export function SelectField({
  options,
  startsEmpty,
  autoComplete,
  onChosen,
  ...props
}: SelectFieldProps): ReactNode {
  const t = useText();
  const labelling = useLabelling(props);
  const [{ value }, , { setValue }] = useField<string>(props.name);
  const empty = { value: '', label: t(props.required ? 'form.choose' : 'form.notSet') };
  return (
    <Labelled {...labelling}>
      <Select
        id={labelling.id}
        name={props.name}
        value={value}
        options={startsEmpty ? [empty, ...options] : options}
        autoComplete={autoComplete}
        onChange={(chosen) => {
          void setValue(chosen);
          onChosen?.(chosen);
        }}
        {...ariaOf(labelling)}
      />
    </Labelled>
  );
}

export function CheckboxField(props: FieldProps): ReactNode {
  const labelling = useLabelling(props);
  const [field] = useField({ name: props.name, type: 'checkbox' });
  return (
    <div>
      <FieldError {...labelling} />
      <Choice type="checkbox" id={labelling.id} {...field} {...ariaOf(labelling)}>
        {labelling.label}
      </Choice>
      {labelling.hint && (
        <SmallPrint id={`${labelling.id}-hint`} sx={{ ml: '44px' }}>
          {labelling.hint}
        </SmallPrint>
      )}
    </div>
  );
}

export function SwitchField(props: FieldProps): ReactNode {
  const { id, label } = useLabelling(props);
  const [field] = useField({ name: props.name, type: 'checkbox' });
  return (
    <FormControlLabel sx={{ m: 0, gap: 1 }} label={label} control={<Switch id={id} {...field} />} />
  );
}

export function FieldGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Box component="fieldset" sx={{ pt: 1 }}>
      <Typography component="legend" variant="h3" sx={{ p: 0, pt: 1.5, color: 'secondary.main' }}>
        {title}
      </Typography>
      <Stack spacing={3} sx={{ mt: 1 }}>
        {children}
      </Stack>
    </Box>
  );
}
