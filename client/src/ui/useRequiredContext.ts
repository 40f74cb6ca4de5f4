import { useContext, type Context } from 'react';

export function useRequiredContext<Value>(context: Context<Value | null>): Value {
  const value = useContext(context);
  if (value === null) throw new Error('A component is outside the provider that it needs');
  return value;
}
