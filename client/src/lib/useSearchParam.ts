import { useCallback } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

/** Sets or, with an empty value, clears several at once. Back leaves the list, and not each filter. */
export function useSetSearchParams(): (changes: Record<string, string>) => void {
  const navigate = useNavigate();
  return useCallback(
    (changes) => {
      const params = new URLSearchParams(window.location.search);
      if (Object.entries(changes).every(([name, value]) => (params.get(name) ?? '') === value))
        return;
      for (const [name, value] of Object.entries(changes)) {
        if (value) params.set(name, value);
        else params.delete(name);
      }
      void navigate({ search: params.toString() }, { replace: true, preventScrollReset: true });
    },
    [navigate],
  );
}

/** A part of a list's state that is kept in the address, so that a reload, Back or a link brings it again. */
export function useSearchParam(name: string): [string, (value: string) => void] {
  const set = useSetSearchParams();
  const value = new URLSearchParams(useLocation().search).get(name) ?? '';
  return [value, useCallback((next) => set({ [name]: next }), [name, set])];
}
