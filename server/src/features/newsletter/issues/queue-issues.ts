import { IsNull, LessThanOrEqual, MoreThan, Not, type EntityManager } from 'typeorm';
import { MINUTE } from '../../../platform/clock';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import type { Job } from '../../../platform/jobs/jobs';
import { findPost } from '../../content';
import { SubscriberRecord } from '../list/subscriber.entity';
import { issueMail } from './issue-mail';
import { IssueRecord } from './issue.entity';
import { readersOf } from './readers';

const BATCH = 200;

export const BEFORE_FIRST_READER = '00000000-0000-0000-0000-000000000000';

/** The mail and the place reached are saved together, so a restart neither skips nor repeats. */
async function queueBatch(platform: Platform, transaction: EntityManager): Promise<boolean> {
  const issue = await transaction.findOne(IssueRecord, {
    where: { resumeAfter: Not(IsNull()) },
    lock: { mode: 'pessimistic_write' },
  });
  const post = issue && (await findPost(transaction, issue.id));
  if (!issue?.resumeAfter || !post) return false;

  const readers = await transaction.find(SubscriberRecord, {
    where: {
      id: MoreThan(issue.resumeAfter),
      createdAt: LessThanOrEqual(issue.sentAt),
      ...readersOf(post),
    },
    order: { id: 'ASC' },
    take: BATCH,
    // Someone who is unsubscribing waits for this, and then cancels her copy.
    lock: { mode: 'pessimistic_read' },
  });
  const mails = readers.map((reader) => issueMail(platform.config, post, reader));
  await platform.outbox.queueMailing(transaction, issue.id, mails);
  await transaction.update(IssueRecord, issue.id, {
    resumeAfter: readers.at(-1)?.id ?? null,
    recipients: issue.recipients + readers.length,
  });
  await announce(transaction, 'NEWSLETTER', issue.id);
  return true;
}

export async function stopQueueing(transaction: EntityManager): Promise<void> {
  await transaction.update(IssueRecord, { resumeAfter: Not(IsNull()) }, { resumeAfter: null });
}

export const queueIssues = (platform: Platform): Job => ({
  name: 'queue newsletter issues',
  every: MINUTE,
  inEveryInstance: true,
  wakeOn: 'NEWSLETTER',
  async run(db, stopping) {
    let hasMore = true;
    while (hasMore && !stopping.aborted) {
      hasMore = await db.transaction((transaction) => queueBatch(platform, transaction));
    }
  },
});
