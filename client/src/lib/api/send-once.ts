import type { Problem } from '@shared/validation/problems';

/**
 * UNKNOWN: no answer came. ANSWER_LOST: the site acted on it, and cannot say how.
 * EARLIER_WENT_THROUGH: an attempt that got no answer did, and this one may not be a copy of it.
 */
export type Doubt = 'UNKNOWN' | 'ANSWER_LOST' | 'EARLIER_WENT_THROUGH';

/** A write of which "it failed" would be a guess, or untrue. */
export class DoubtfulWrite extends Error {
  constructor(readonly doubt: Doubt) {
    super(doubt);
  }
}

export function doubtOf(error: unknown): Doubt | undefined {
  return error instanceof DoubtfulWrite ? error.doubt : undefined;
}

export interface Reply {
  status: number;
  /** Null unless it came whole, as JSON. */
  body: { errors?: { extensions?: { code?: string } }[]; userErrors?: Problem[] } | null;
}

interface Attempt {
  key: string;
  /** While it is on its way. Once it has gone unanswered, any next attempt takes its key. */
  content?: string;
  /** Something else has been sent since, so the same words again may be a new wish. */
  isOvertaken?: boolean;
}

/** By what they write. They outlive a form, which may be closed and filled in again. */
const unanswered = new Map<string, Attempt>();

/** Not `randomUUID`, which a site tried over plain HTTP lacks. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

function doubtIn(reply: Reply | undefined, isRetry: boolean): Doubt | undefined {
  if (!reply) return 'UNKNOWN';
  const { status, body } = reply;
  // Not our answer: a proxy's, or one cut short. Only a refusal is sure to have changed nothing.
  if (!body || (status >= 500 && !body.errors && !body.userErrors)) {
    return status >= 400 && status < 500 ? undefined : 'UNKNOWN';
  }
  const code = body.errors?.[0]?.extensions?.code;
  if (code === 'IDEMPOTENCY_KEY_REUSED') return 'EARLIER_WENT_THROUGH';
  if (code === 'ANSWER_LOST') return code;
  // That a retry failed says nothing of the attempt before it.
  if (code === 'OUTCOME_UNKNOWN' || (isRetry && body.errors && status !== 413)) return 'UNKNOWN';
}

/**
 * Sends a write with an Idempotency-Key, or throws a DoubtfulWrite. `subject` names what is written.
 * After an attempt with no answer, the next on that subject has the same key, even if it was edited:
 * the site then runs it only if the first never arrived.
 */
export async function sendOnce(
  subject: string,
  content: string,
  send: (key: string, isOvertaken: boolean) => Promise<Reply>,
): Promise<Reply> {
  const earlier = unanswered.get(subject);
  const isRetry = earlier !== undefined && earlier.content === undefined;
  const isSecondTap = earlier?.content === content;
  const attempt = earlier && (isRetry || isSecondTap) ? earlier : { key: newKey(), content };
  unanswered.set(subject, attempt);
  for (const [about, other] of unanswered) {
    if (about !== subject && other.content === undefined) other.isOvertaken = true;
  }

  const reply = await send(attempt.key, attempt.isOvertaken ?? false).catch(() => undefined);
  const doubt = doubtIn(reply, isRetry);
  if (!reply || doubt === 'UNKNOWN') {
    unanswered.set(subject, { key: attempt.key, isOvertaken: attempt.isOvertaken });
    throw new DoubtfulWrite('UNKNOWN');
  }
  // A retry that was too large never reached the site, so the doubt stands.
  const isSettled = !(isRetry && (reply.status === 413 || !reply.body));
  if (isSettled && unanswered.get(subject)?.key === attempt.key) unanswered.delete(subject);
  if (doubt) throw new DoubtfulWrite(doubt);
  return reply;
}
