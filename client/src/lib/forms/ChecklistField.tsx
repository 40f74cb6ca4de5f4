import { useField } from 'formik';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/Choice';
import { LabelledGroup } from '../../ui/Labelled';
import { Columns } from '../../ui/layout';
import type { Option } from '../../ui/Select';
import { useLabelling, type FieldProps } from './form-context';

/** Any number of ticks, held as a list. */
export function ChecklistField({
  options,
  ...props
}: FieldProps & { options: Option[] }): ReactNode {
  const labelling = useLabelling(props);
  const [{ value: ticked, name, onChange }] = useField<string[]>(props.name);
  return (
    <LabelledGroup {...labelling}>
      <Columns min={15} sx={{ rowGap: 0 }}>
        {options.map(({ value, label }, index) => (
          <Choice
            key={value}
            type="checkbox"
            id={index === 0 ? labelling.id : undefined}
            {...{ name, value, onChange }}
            checked={ticked.includes(value)}
          >
            {label}
          </Choice>
        ))}
      </Columns>
    </LabelledGroup>
  );
}
