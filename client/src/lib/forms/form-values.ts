import { asFormText } from '@shared/validation/fields';
import type { AnyObjectSchema } from 'yup';

export type FormValues = Record<string, string | boolean>;

/** What a form holds for each of a schema's fields: text, or a tick. */
export function formValuesOf(schema: AnyObjectSchema, record: object | null = null): FormValues {
  const given: Record<string, unknown> = { ...(schema.getDefault() as object), ...record };
  const entries = Object.entries(schema.fields).map(([name, field]) => {
    const value = given[name];
    return [name, typeof value === 'boolean' ? value : asFormText(field, value)];
  });
  return Object.fromEntries(entries) as FormValues;
}
