import { useField } from 'formik';
import type { KeyboardEvent, ReactNode } from 'react';
import { TextField, VERBATIM } from '../../lib/forms/fields';

const STEP = 0.000001;
const DIRECTIONS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

/** Text, so that `0,000012` and `1.2e-5` survive; the arrow keys step it like a spinner. */
export function FrequencyField(): ReactNode {
  const [{ value }, , { setValue }] = useField<string>('alleleFrequency');

  function step(event: KeyboardEvent): void {
    const next = Number(value.replace(',', '.')) + (DIRECTIONS[event.key] ?? NaN) * STEP;
    if (Number.isNaN(next)) return;
    event.preventDefault();
    void setValue(String(Number(Math.min(Math.max(next, 0), 1).toFixed(15))));
  }

  return (
    <TextField
      name="alleleFrequency"
      label="variant.alleleFrequency"
      hint="variant.alleleFrequency.hint"
      input={{ ...VERBATIM, inputMode: 'decimal', step: STEP, onKeyDown: step }}
    />
  );
}
