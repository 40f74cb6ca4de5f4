import {
  And,
  ArrayContains,
  Between,
  IsNull,
  LessThanOrEqual,
  MoreThan,
  Not,
  type EntityManager,
  type FindOptionsWhere,
} from 'typeorm';
import type { Context } from '../../platform/access/context';
import { digest, randomToken } from '../../platform/access/secrets';
import { DAY, fromNow } from '../../platform/clock';
import { paginate, withNodes, type Page } from '../../platform/db/paging';
import { lockById } from '../../platform/db/records';
import { whereWordsMatch } from '../../platform/db/search';
import { announce } from '../../platform/events/event-bus';
import type { Platform } from '../../platform/feature';
import { notRefused } from '../../platform/mail/refused-addresses';
import { InputError, validate } from '../../platform/validation';
import { INVITATION_DAYS } from '../../shared/people-import';
import { inviteeLinkSchema } from '../../shared/validation/invitee';
import type { Invitations } from '../accounts';
import { invitationLink, invitationMail, MAILING_ID } from './invitation-mail';
import { InviteeRecord } from './invitee.entity';
import type { Invitee, InviteesArgs } from './invitee.types';

const LIFETIME = INVITATION_DAYS * DAY;
const REMIND_AFTER = 7 * DAY;

export class InviteeService implements Invitations {
  constructor(private readonly platform: Platform) {}

  async list(ctx: Context, args: InviteesArgs): Promise<Page<Invitee>> {
    const query = ctx.db.createQueryBuilder(InviteeRecord, 'invitee');
    if (typeof args.hasJoined === 'boolean')
      query.where(`invitee.account_id IS ${args.hasJoined ? 'NOT NULL' : 'NULL'}`);
    whereWordsMatch(query, ['invitee.email', 'invitee.name'], args.search);
    const page = await paginate(query, args);
    if (page.nodes.length > 0) await this.platform.audit.recordRead(ctx, 'INVITEES_READ');
    const invitees = page.nodes.map((invitee) => ({
      ...invitee,
      hasJoined: invitee.accountId !== null,
      expiresAt: new Date(invitee.createdAt.getTime() + LIFETIME),
    }));
    return withNodes(page, invitees);
  }

  find(db: EntityManager, token: string): Promise<InviteeRecord | null> {
    return db.findOneBy(InviteeRecord, {
      tokenHashes: ArrayContains([digest(token)]),
      ...this.open(),
    });
  }

  async joined(
    transaction: EntityManager,
    by: { id: string } | { email: string },
    accountId: string,
  ): Promise<void> {
    const invitee = await transaction.findOneBy(InviteeRecord, { ...by, accountId: IsNull() });
    if (!invitee) return;
    await transaction.update(InviteeRecord, invitee.id, { accountId, tokenHashes: [] });
    await this.recallMail(transaction, invitee);
  }

  /** For a family with no address. The link is shown once, and proves none. */
  createLink(ctx: Context, input: object): Promise<string> {
    const { name, language } = validate(inviteeLinkSchema, input);
    const token = randomToken();
    const [forename, ...rest] = name.split(' ');
    const prefill = {
      forename: forename!,
      surname: rest.join(' ') || null,
      country: null,
      city: null,
    };
    return ctx.db.transaction(async (transaction) => {
      const createdAt = this.platform.clock.now();
      await transaction.insert(InviteeRecord, {
        name,
        language,
        prefill,
        createdAt,
        tokenHashes: [digest(token)],
      });
      await announce(transaction, 'INVITEE', null);
      return invitationLink(ctx.origin, language, token);
    });
  }

  /** Once. With no id, it is for all who have waited a week, and it returns how many those were. */
  remind({ db }: Context, id: string | null | undefined): Promise<number> {
    const { clock, config, outbox } = this.platform;
    return db.transaction(async (transaction) => {
      const due =
        typeof id === 'string'
          ? [await this.lockToRemind(transaction, id)]
          : await transaction.find(InviteeRecord, {
              where: this.dueForReminder(),
              lock: { mode: 'for_no_key_update' },
            });
      for (const { id, email, language, tokenHashes } of due) {
        const token = randomToken();
        await transaction.update(InviteeRecord, id, {
          remindedAt: clock.now(),
          tokenHashes: [...tokenHashes, digest(token)],
        });
        await outbox.queueMailing(transaction, MAILING_ID, [
          invitationMail(config, 'joinUsReminder', { email: email!, language }, token),
        ]);
      }
      await announce(transaction, 'INVITEE', null);
      return due.length;
    });
  }

  countDueForReminder(db: EntityManager): Promise<number> {
    return db.countBy(InviteeRecord, this.dueForReminder());
  }

  remove({ db }: Context, id: string): Promise<string> {
    return db.transaction(async (transaction) => {
      const invitee = await lockById(transaction, InviteeRecord, id);
      await this.forget(transaction, { id: invitee.id });
      await this.platform.retractions.record(transaction, 'INVITEE', [invitee.id]);
      return invitee.id;
    });
  }

  forgetLapsed(transaction: EntityManager): Promise<void> {
    const createdAt = LessThanOrEqual(fromNow(this.platform.clock, -LIFETIME));
    return this.forget(transaction, { accountId: IsNull(), createdAt });
  }

  async forget(transaction: EntityManager, where: FindOptionsWhere<InviteeRecord>): Promise<void> {
    for (const invitee of await transaction.findBy(InviteeRecord, where)) {
      await transaction.delete(InviteeRecord, invitee.id);
      await this.recallMail(transaction, invitee);
    }
  }

  private open(): FindOptionsWhere<InviteeRecord> {
    return { accountId: IsNull(), createdAt: MoreThan(fromNow(this.platform.clock, -LIFETIME)) };
  }

  private dueForReminder(): FindOptionsWhere<InviteeRecord> {
    const { clock } = this.platform;
    return {
      accountId: IsNull(),
      remindedAt: IsNull(),
      email: And(Not(IsNull()), notRefused()),
      createdAt: Between(fromNow(clock, -LIFETIME), fromNow(clock, -REMIND_AFTER)),
    };
  }

  private async lockToRemind(transaction: EntityManager, id: string): Promise<InviteeRecord> {
    const invitee = await lockById(transaction, InviteeRecord, id);
    if (invitee.remindedAt) throw new InputError({ code: 'ALREADY_REMINDED' });
    const isOpen =
      invitee.email && (await transaction.existsBy(InviteeRecord, { id, ...this.open() }));
    if (!isOpen) throw new InputError({ code: 'NOT_FOUND' });
    return invitee;
  }

  private async recallMail(transaction: EntityManager, { email }: InviteeRecord): Promise<void> {
    if (email)
      await this.platform.outbox.cancel(transaction, {
        recipient: email,
        mailingIds: [MAILING_ID],
      });
    await announce(transaction, 'INVITEE', null);
  }
}
