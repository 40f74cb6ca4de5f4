import type { AnyObjectSchema, InferType } from 'yup';
import type { Language } from '../shared/languages';
import { problemsOf, type Problem } from '../shared/validation/problems';
import { translate, type MessageValues } from './messages';

/** Mistakes that a person can correct. Thrown in a transaction, it rolls everything back. */
export class InputError extends Error {
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(({ code }) => code).join(', '));
    this.problems = problems;
  }

  inLanguage(language: Language): (Problem & { message: string })[] {
    return this.problems.map(({ values, ...problem }) => {
      const quoted: MessageValues = { limit: problem.limit, ...values };
      return { ...problem, message: translate(language, `error.${problem.code}`, quoted) };
    });
  }
}

/** The schema's own fields, cleaned; or an InputError with every field's problem. */
export function validate<Schema extends AnyObjectSchema>(
  schema: Schema,
  input: object,
): InferType<Schema> {
  try {
    return schema.validateSync({ ...input }, { abortEarly: false, stripUnknown: true });
  } catch (error) {
    throw new InputError(...problemsOf(error));
  }
}
