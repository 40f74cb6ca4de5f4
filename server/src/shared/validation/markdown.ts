import type { Schema, StringSchema } from 'yup';
import { isTooDeep, MAX_NESTING, picturesIn } from '../markdown';
import { TREATMENT } from '../research';
import { problem } from './problems';

export interface MarkdownField {
  /** Has headings and tables. Otherwise it is a few paragraphs. */
  isDocument?: boolean;
  /** And framed warnings. */
  hasPictures?: boolean;
  keepsLines?: boolean;
  /** The family's own device fills in `{name}`. */
  hasName?: boolean;
}

/** A text that is shown as Markdown. The editor gives it the buttons for what it may hold. */
export function markdown<Text extends StringSchema<string | null | undefined, object, null, 'd'>>(
  text: Text,
  field: MarkdownField = {},
): Text {
  const refuse = (code: Parameters<typeof problem>[0], isWrong: (value: string) => boolean) => ({
    name: code,
    message: problem(code, code === 'NESTED_TOO_DEEP' ? MAX_NESTING : undefined),
    test: (value: string | null | undefined) => !value || !isWrong(value),
  });
  return text
    .test(refuse('NESTED_TOO_DEEP', isTooDeep))
    .test(
      refuse('PICTURE_NOT_ALLOWED', (value) =>
        picturesIn(value).some(({ fileId }) => !field.hasPictures || !fileId),
      ),
    )
    .test(refuse('PICTURE_NEEDS_TEXT', (value) => picturesIn(value).some(({ alt }) => !alt)))
    .test(
      refuse(
        'BROKEN_PLACEHOLDER',
        (value) =>
          !!field.hasName && /[{}]/.test(value.replaceAll('{name}', '').replaceAll(TREATMENT, '')),
      ),
    )
    .meta({ markdown: field });
}

export const markdownOf = (schema: unknown): MarkdownField | undefined =>
  ((schema as Schema).meta() as { markdown?: MarkdownField } | undefined)?.markdown;
