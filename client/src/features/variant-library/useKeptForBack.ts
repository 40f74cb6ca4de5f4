import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useSession } from '../../lib/session/SessionProvider';

/**
 * State that is still there after Back. What a parent types is health data, so it is kept in this
 * tab's memory only: not in the address, the history or storage.
 */
export function useKeptForBack<Value>(
  name: string,
  initial: Value,
): [Value, (value: Value) => void] {
  const { memory } = useSession();
  const key = `${useLocation().key} ${name}`;
  const [value, setValue] = useState(() => (memory.get(key) as Value | undefined) ?? initial);
  // A filter in the address gives the same page another key.
  useEffect(() => void memory.set(key, value), [memory, key, value]);
  return [value, setValue];
}
