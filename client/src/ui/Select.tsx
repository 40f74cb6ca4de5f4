import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import type { ReactNode, SelectHTMLAttributes } from 'react';

export interface Option {
  value: string;
  label: string;
  disabled?: boolean;
}

interface Props extends Omit<SelectHTMLAttributes<HTMLSelectElement>, 'onChange'> {
  value: string;
  options: Option[];
  onChange: (value: string) => void;
  'data-testid'?: string;
}

/** The device's own list, which follows its zoom and works with its screen reader. */
export function Select({ value, options, onChange, ...select }: Props): ReactNode {
  return (
    <NativeSelect
      fullWidth
      value={value}
      onChange={(event) => onChange(event.target.value)}
      error={Boolean(select['aria-invalid'])}
      input={<OutlinedInput />}
      inputProps={select}
    >
      {options.map(({ label, ...option }) => (
        <option key={option.value} {...option}>
          {label}
        </option>
      ))}
    </NativeSelect>
  );
}
