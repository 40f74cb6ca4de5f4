import type { EntityManager } from 'typeorm';
import { object } from 'yup';
import type { Context } from '../../../platform/access/context';
import { randomToken } from '../../../platform/access/secrets';
import { mapPage, paginate, type Page, type PageRequest } from '../../../platform/db/paging';
import { findById, firstVersion, lockById, nextVersion } from '../../../platform/db/records';
import { translationStates, validateTranslated } from '../../../platform/db/translations';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import type { MailingProgress } from '../../../platform/mail/outbox';
import { notRefused } from '../../../platform/mail/refused-addresses';
import { InputError } from '../../../platform/validation';
import { LANGUAGES, type Language } from '../../../shared/languages';
import type { Multilingual } from '../../../shared/translations';
import { issueWords, type IssueText } from '../../../shared/validation/newsletter';
import { sendTestToCaller, type MailTestOutcome } from '../../accounts';
import { SubscriberRecord } from '../list/subscriber.entity';
import { issueMail } from './issue-mail';
import { IssueRecord } from './issue.entity';
import type { NewsletterAudience, NewsletterIssue, NewsletterIssueInput } from './issue.types';
import { BEFORE_FIRST_READER } from './queue-issues';

const wordsOf = (input: NewsletterIssueInput, before?: IssueRecord): Multilingual<IssueText> =>
  validateTranslated({ words: issueWords, facts: object() }, input, before).written;

function present(issue: IssueRecord, progress?: MailingProgress): NewsletterIssue {
  const { sent = 0, waiting = 0 } = progress ?? {};
  const isLeaving = issue.resumeAfter !== null || waiting > 0;
  return {
    ...issue,
    ...issue.text,
    translations: translationStates(issue),
    status: !issue.sentAt ? 'DRAFT' : isLeaving ? 'SENDING' : 'SENT',
    sent,
    waiting,
    // A batch may have been queued between the two reads.
    failed: Math.max(0, issue.recipients - sent - waiting),
  };
}

async function lockDraft(transaction: EntityManager, id: string): Promise<IssueRecord> {
  const issue = await lockById(transaction, IssueRecord, id);
  if (issue.sentAt) throw new InputError({ code: 'ALREADY_SENT' });
  return issue;
}

export class IssueService {
  constructor(private readonly platform: Platform) {}

  async list({ db }: Context, request: PageRequest): Promise<Page<NewsletterIssue>> {
    const page = await paginate(db.createQueryBuilder(IssueRecord, 'issue'), request);
    const ids = page.nodes.map(({ id }) => id);
    const progress = await this.platform.outbox.progressOf(db, ids);
    return mapPage(page, (issue) => present(issue, progress.get(issue.id)));
  }

  audience({ db }: Context): Promise<NewsletterAudience[]> {
    const count = async (language: Language): Promise<NewsletterAudience> => ({
      language,
      readers: await db.countBy(SubscriberRecord, { language, email: notRefused() }),
    });
    return Promise.all(LANGUAGES.map(count));
  }

  create({ db }: Context, input: NewsletterIssueInput): Promise<NewsletterIssue> {
    const draft = { ...wordsOf(input), sentAt: null, resumeAfter: null, recipients: 0 };
    return db.transaction(async (transaction) => {
      const now = this.platform.clock.now();
      const issue = await transaction.save(IssueRecord, { ...draft, ...firstVersion(now) });
      await announce(transaction, 'NEWSLETTER', issue.id);
      return present(issue);
    });
  }

  update(
    { db }: Context,
    id: string,
    input: NewsletterIssueInput,
    expectedVersion?: number | null,
  ): Promise<NewsletterIssue> {
    return db.transaction(async (transaction) => {
      const before = await lockDraft(transaction, id);
      const version = nextVersion(before, expectedVersion, this.platform.clock.now());
      const changes = { ...wordsOf(input, before), ...version };
      await transaction.update(IssueRecord, id, changes);
      await announce(transaction, 'NEWSLETTER', id);
      return present({ ...before, ...changes });
    });
  }

  /** Also stops whatever has not left yet. */
  delete({ db }: Context, id: string): Promise<string> {
    return db.transaction(async (transaction) => {
      const issue = await lockById(transaction, IssueRecord, id);
      await transaction.delete(IssueRecord, id);
      await this.platform.outbox.cancelMailing(transaction, id);
      await announce(transaction, 'NEWSLETTER', id);
      return issue.id;
    });
  }

  /** One mail for each language, as its readers will get it. */
  async test(ctx: Context, id: string): Promise<MailTestOutcome> {
    const issue = await findById(ctx.db, IssueRecord, id);
    if (!issue) throw new InputError({ code: 'NOT_FOUND' });
    // On no list, so that trying the link does not unsubscribe her.
    const unsubscribeToken = randomToken();
    return sendTestToCaller(this.platform, ctx, (email) =>
      LANGUAGES.map((language) =>
        issueMail(this.platform.config, issue, { email, language, unsubscribeToken }),
      ),
    );
  }

  send({ db }: Context, id: string, expectedVersion?: number | null): Promise<void> {
    return db.transaction(async (transaction) => {
      const now = this.platform.clock.now();
      const version = nextVersion(await lockDraft(transaction, id), expectedVersion, now);
      if (!(await transaction.existsBy(SubscriberRecord, { email: notRefused() })))
        throw new InputError({ code: 'NO_READERS' });
      const start = { sentAt: now, resumeAfter: BEFORE_FIRST_READER };
      await transaction.update(IssueRecord, id, { ...start, ...version });
      await announce(transaction, 'NEWSLETTER', id);
    });
  }
}
