// The rows behind `Idempotency`. Each step is one statement, so instances need no other lock.
import { ArrayOverlap, LessThan, type EntityManager } from 'typeorm';
import { RequestError } from '../request-error';
import type { IdempotencyKey } from './idempotency-key';
import { ReceiptRecord } from './receipt.entity';

/** A request may hold a password, which someone who knew the key could otherwise guess here. */
const MAX_MISMATCHES = 10;

type NewReceipt = Pick<ReceiptRecord, 'aliases' | 'accountId' | 'byStaff' | 'createdAt'>;

export function findReceipt(
  db: EntityManager,
  key: IdempotencyKey,
  aliases: string[],
): Promise<ReceiptRecord | null> {
  return db.findOne(ReceiptRecord, {
    select: { id: true, hasWritten: true, isFinished: true },
    where: { keyDigest: key.digest, aliases: ArrayOverlap(aliases) },
    order: { createdAt: 'ASC' },
  });
}

/** Returns its id, unless another copy of the request came first. */
export async function insertReceipt(
  db: EntityManager,
  key: IdempotencyKey,
  receipt: NewReceipt,
): Promise<string | undefined> {
  const result = await db
    .createQueryBuilder()
    .insert()
    .into(ReceiptRecord)
    .values({
      ...receipt,
      caller: receipt.aliases[0],
      keyDigest: key.digest,
      requestDigest: key.requestDigest,
      hasWritten: false,
      isFinished: false,
      mismatches: 0,
    })
    .orIgnore()
    .execute();
  return (result.raw as { id: string }[])[0]?.id;
}

/**
 * A handle whose every transaction first marks the receipt, and fails if it is gone. So a write
 * and the note of it commit together, and an attempt that was given up can no longer write.
 */
export function markingReceipt(db: EntityManager, id: string): EntityManager {
  type Work = (transaction: EntityManager) => Promise<unknown>;
  function transaction(...args: unknown[]): Promise<unknown> {
    const work = args.pop() as Work;
    const marked: Work = async (handle) => {
      const { affected } = await handle.update(ReceiptRecord, id, { hasWritten: true });
      if (!affected) throw outcomeUnknown();
      return work(handle);
    };
    return db.transaction(...([...args, marked] as [Work]));
  }
  return Object.assign(Object.create(db) as EntityManager, { transaction });
}

export function outcomeUnknown(): RequestError {
  const message = 'It is not known whether this was done. Send it again with the same key.';
  return new RequestError('OUTCOME_UNKNOWN', message);
}

/** Frees the key, unless its attempt has written, or is in a transaction now. */
export async function abandonReceipt(db: EntityManager, id: string): Promise<boolean> {
  const [, deleted] = await db.query<[unknown, number]>(
    `DELETE FROM write_receipts WHERE id = (SELECT id FROM write_receipts
       WHERE id = $1 AND NOT has_written AND NOT is_finished FOR UPDATE SKIP LOCKED)`,
    [id],
  );
  return deleted > 0;
}

/** What a receipt holds for this request. Undefined if it has gone meanwhile. */
export async function readReceipt(
  db: EntityManager,
  key: IdempotencyKey,
  id: string,
): Promise<{ isSameRequest: boolean; sealedAnswer: string | null } | undefined> {
  const [[found]] = await db.query<[{ isSameRequest: boolean; sealedAnswer: string | null }[]]>(
    `UPDATE write_receipts SET mismatches = least(mismatches + (request_digest <> $2)::int, $3)
     WHERE id = $1
     RETURNING request_digest = $2 AND mismatches < $3 AS "isSameRequest",
       sealed_answer AS "sealedAnswer"`,
    [id, key.requestDigest, MAX_MISMATCHES],
  );
  return found;
}

export async function deleteReceiptsBefore(db: EntityManager, time: Date): Promise<void> {
  await db.delete(ReceiptRecord, { createdAt: LessThan(time) });
}
