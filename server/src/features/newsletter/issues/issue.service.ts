import type { EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { randomToken } from '../../../platform/access/secrets';
import { takeTurn } from '../../../platform/db/data-source';
import { nextVersion } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { InputError } from '../../../platform/validation';
import { LANGUAGES } from '../../../shared/languages';
import { localize } from '../../../shared/translations';
import { sendTestToCaller, type MailTestOutcome } from '../../accounts';
import { findPost, markReleased, type PostEntry } from '../../content';
import { SubscriberRecord } from '../list/subscriber.entity';
import { issueMail, letterOf } from './issue-mail';
import { IssueRecord } from './issue.entity';
import type { NewsletterIssue, NewsletterLetter } from './issue.types';
import { BEFORE_FIRST_READER } from './queue-issues';
import { readersOf } from './readers';

async function requirePost(db: EntityManager, id: string): Promise<PostEntry> {
  const post = await findPost(db, id);
  if (!post) throw new InputError({ code: 'NOT_FOUND' });
  return post;
}

/** An issue is a post that is also mailed. */
export class IssueService {
  constructor(private readonly platform: Platform) {}

  async list({ db }: Context): Promise<NewsletterIssue[]> {
    const issues = await db.find(IssueRecord, { order: { sentAt: 'DESC' } });
    const progress = await this.platform.outbox.progressOf(
      db,
      issues.map(({ id }) => id),
    );
    return issues.map((issue) => {
      const { sent, waiting } = progress.get(issue.id)!;
      const status = issue.resumeAfter !== null || waiting > 0 ? 'SENDING' : 'SENT';
      // A batch may have been queued between the two reads.
      return {
        ...issue,
        status,
        sent,
        waiting,
        failed: Math.max(0, issue.recipients - sent - waiting),
      };
    });
  }

  async letters({ db }: Context, id: string): Promise<NewsletterLetter[]> {
    const post = await findPost(db, id);
    if (!post) return [];
    return Promise.all(
      LANGUAGES.map(async (language) => ({
        ...letterOf(this.platform.config, post, language),
        language,
        writtenIn: localize(post, language).language,
        readers: await db.countBy(SubscriberRecord, { language, ...readersOf(post) }),
      })),
    );
  }

  /** One mail for each language, as its readers will get it. */
  async test(ctx: Context, id: string): Promise<MailTestOutcome> {
    const post = await requirePost(ctx.db, id);
    // On no list, so that trying the link does not unsubscribe her.
    const unsubscribeToken = randomToken();
    return sendTestToCaller(this.platform, ctx, (email) =>
      LANGUAGES.map((language) =>
        issueMail(this.platform.config, post, { email, language, unsubscribeToken }),
      ),
    );
  }

  send({ db }: Context, id: string, expectedVersion?: number | null): Promise<void> {
    return db.transaction(async (transaction) => {
      await takeTurn(transaction, 'content');
      const now = this.platform.clock.now();
      const post = await requirePost(transaction, id);
      if (await transaction.existsBy(IssueRecord, { id }))
        throw new InputError({ code: 'ALREADY_SENT' });
      nextVersion(post, expectedVersion, now);
      if (!(await transaction.existsBy(SubscriberRecord, readersOf(post))))
        throw new InputError({ code: 'NO_READERS' });
      await transaction.insert(IssueRecord, {
        id,
        sentAt: now,
        resumeAfter: BEFORE_FIRST_READER,
        recipients: 0,
      });
      await markReleased(transaction, post, now);
      await announce(transaction, 'NEWSLETTER', id);
    });
  }

  /** Whatever has not left yet never will. */
  async stop(transaction: EntityManager, id: string): Promise<void> {
    const { affected } = await transaction.update(IssueRecord, id, { resumeAfter: null });
    if (!affected) return;
    await this.platform.outbox.recallMailing(transaction, id);
    await announce(transaction, 'NEWSLETTER', id);
  }

  /** Mail is paced, and what still waits must not carry words that are gone, or go to readers now shut out. */
  async follow(transaction: EntityManager, id: string): Promise<void> {
    const lock = { mode: 'pessimistic_write' } as const;
    if (!(await transaction.findOne(IssueRecord, { where: { id }, lock }))) return;
    const { config, outbox } = this.platform;
    const post = await requirePost(transaction, id);
    const recalled = await outbox.rewriteMailing(transaction, id, async (recipients) => {
      const readers = await transaction
        .createQueryBuilder(SubscriberRecord, 'reader')
        .where(readersOf(post))
        .andWhere('reader.email = ANY(:recipients)', { recipients })
        .getMany();
      return readers.map((reader) => issueMail(config, post, reader));
    });
    await transaction.decrement(IssueRecord, { id }, 'recipients', recalled);
    await announce(transaction, 'NEWSLETTER', id);
  }

  stopPost({ db }: Context, id: string): Promise<void> {
    return db.transaction(async (transaction) =>
      this.stop(transaction, (await requirePost(transaction, id)).id),
    );
  }
}
