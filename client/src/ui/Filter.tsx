import { useId, type ReactNode } from 'react';
import { Labelled } from './Labelled';
import { Select, type Option } from './Select';

interface FilterProps {
  name: string;
  label: string;
  value: string | undefined;
  all: string;
  options: Option[];
  onChange: (value: string) => void;
}

/** Narrows a list. The empty value, called `all`, leaves it whole. */
export function Filter({ label, all, options, value = '', ...select }: FilterProps): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={label}>
      <Select id={id} value={value} options={[{ value: '', label: all }, ...options]} {...select} />
    </Labelled>
  );
}
