import type { AnyObjectSchema } from 'yup';

export type FormValues = Record<string, string | boolean>;

/** What a form holds for each of a schema's fields: text, or a tick. */
export function formValuesOf(schema: AnyObjectSchema, record: object | null = null): FormValues {
  const given: Record<string, unknown> = { ...(schema.getDefault() as object), ...record };
  const entries = Object.keys(schema.fields).map((name) => {
    const value = (given[name] ?? '') as string | number | boolean | string[];
    if (typeof value === 'boolean') return [name, value];
    return [name, Array.isArray(value) ? value.join(', ') : String(value)];
  });
  return Object.fromEntries(entries) as FormValues;
}
