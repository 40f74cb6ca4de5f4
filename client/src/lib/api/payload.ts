import type { Problem } from '@shared/validation/problems';
import type { MessageValues, Translate } from '../../ui/useText';

export interface Payload {
  userErrors: Problem[];
}

/** The payload of a mutation, whose one field every document calls `result`. */
export async function resultOf<Result extends Payload>(
  request: Promise<{ data?: { result: Result } }>,
): Promise<Result> {
  const { data } = await request;
  if (!data) throw new Error('The server returned no result');
  return data.result;
}

export function describeProblem(t: Translate, { code, limit, message, values }: Problem): string {
  if (code === 'FILE_UNUSABLE' && message) return message;
  const quoted: MessageValues = { limit, ...values };
  return t(`error.${code}`, quoted);
}
