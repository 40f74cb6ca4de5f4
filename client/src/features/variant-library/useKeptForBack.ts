import { useState } from 'react';
import { useLocation } from 'react-router-dom';

const kept = new Map<string, unknown>();

/**
 * State that is still there after Back. What a parent types is health data, so it is kept in this
 * tab's memory only: not in the address, the history or storage.
 */
export function useKeptForBack<Value>(
  name: string,
  initial: Value,
): [Value, (value: Value) => void] {
  const key = `${useLocation().key} ${name}`;
  const [value, setValue] = useState(() => (kept.get(key) as Value | undefined) ?? initial);
  return [
    value,
    (next) => {
      kept.set(key, next);
      setValue(next);
    },
  ];
}
