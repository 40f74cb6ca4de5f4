import { useCallback, useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

/** Sets or, with an empty value, clears several at once. Back leaves the list, and not each filter. */
export function useSetSearchParams(): (changes: Record<string, string>) => void {
  const navigate = useNavigate();
  const location = useLocation();
  const latest = useRef(location);
  useLayoutEffect(() => void (latest.current = location));
  return useCallback(
    (changes) => {
      const params = new URLSearchParams(latest.current.search);
      if (Object.entries(changes).every(([name, value]) => (params.get(name) ?? '') === value))
        return;
      for (const [name, value] of Object.entries(changes)) {
        if (value) params.set(name, value);
        else params.delete(name);
      }
      // At once, or a second choice that came quickly would undo the first.
      void navigate({ search: params.toString() }, { replace: true, flushSync: true });
    },
    [navigate],
  );
}

/**
 * A part of a list's state that is kept in the address, so that a reload, Back or a link brings it
 * again. With `choices`, any other value there counts as none.
 */
export function useSearchParam<Value extends string = string>(
  name: string,
  choices?: readonly Value[],
): [Value | '', (value: string) => void] {
  const set = useSetSearchParams();
  const given = new URLSearchParams(useLocation().search).get(name) ?? '';
  const value = choices ? (choices.find((choice) => choice === given) ?? '') : (given as Value);
  return [value, useCallback((next) => set({ [name]: next }), [name, set])];
}

/** The same for a tick. */
export function useSearchFlag(name: string): [boolean, (isOn: boolean) => void] {
  const [value, set] = useSearchParam(name);
  return [value !== '', (isOn) => set(isOn ? 'yes' : '')];
}
