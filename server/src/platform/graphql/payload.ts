import { ID, Int, ObjectType } from 'type-graphql';
import { ERROR_CODES, type ErrorCode } from '../../shared/validation/problems';
import { logRefusals } from '../access/access-log';
import type { Context } from '../access/context';
import { InputError } from '../validation';
import { Always, enumOf, Maybe } from './fields';

const ErrorCodeEnum = enumOf('ErrorCode', ERROR_CODES, 'Kinds of mistake. More may be added.');

@ObjectType({ description: 'A mistake that the user can correct.' })
class UserError {
  @Always(() => ErrorCodeEnum, 'What is wrong, for programs.')
  code!: ErrorCode;

  @Maybe(() => String, 'The input field at fault, if it is one field.')
  field?: string | null;

  @Always(() => String, 'What is wrong, in the language of the Accept-Language header.')
  message!: string;

  @Maybe(() => Int, 'The number that the message mentions: a length, a year, a wait in minutes.')
  limit?: number | null;
}

@ObjectType({ description: 'The outcome of a mutation that returns nothing else.' })
export class Payload {
  @Always(() => [UserError], 'Empty on success. Otherwise the change was not made.')
  userErrors!: UserError[];
}

@ObjectType({ description: 'The outcome of deleting a record.' })
export class DeletePayload extends Payload {
  @Maybe(() => ID, 'The id that the record had.')
  deletedId?: string;
}

/** Runs a mutation, returning correctable mistakes as data. */
export async function payload<Result extends object>(
  ctx: Context,
  mutate: () => Promise<Result | void>,
): Promise<Partial<Result> & Payload> {
  let result: Partial<Result> = {};
  try {
    result = (await mutate()) ?? result;
    ctx.mutations.push('DONE');
    return { ...result, userErrors: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    ctx.mutations.push('REFUSED');
    const codes = error.problems.map(({ code }) => code);
    logRefusals(ctx.log, codes, { requestId: ctx.requestId, route: '/graphql' });
    return { ...result, userErrors: error.inLanguage(ctx.language) };
  }
}
