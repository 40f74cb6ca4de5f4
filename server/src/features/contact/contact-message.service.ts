import { signedIn, type Context } from '../../platform/access/context';
import type { Limit } from '../../platform/access/throttle';
import { HOUR } from '../../platform/clock';
import { siteUrl } from '../../platform/config/config';
import { paginate, type Page, type PageRequest } from '../../platform/db/paging';
import { lockById } from '../../platform/db/records';
import { announce } from '../../platform/events/event-bus';
import type { Platform } from '../../platform/feature';
import { translate } from '../../platform/messages';
import { validate } from '../../platform/validation';
import { contactSchema, studyProposalSchema } from '../../shared/validation/contact';
import { adminRecipients } from '../accounts';
import { ContactMessageRecord } from './contact-message.entity';
import { StudyProposalInput, type ContactMessageInput } from './contact-message.types';

const MESSAGES_BY_ADDRESS: Limit = { name: 'contact', attempts: 5, per: HOUR };
/** A flood of messages must not become a flood of mail. */
const NOTICES: Limit = { name: 'contact-notice', attempts: 1, per: HOUR };

export class ContactMessageService {
  constructor(private readonly platform: Platform) {}

  send(ctx: Context, input: ContactMessageInput): Promise<void> {
    return this.deliver(ctx, validate(contactSchema, input));
  }

  propose(ctx: Context, input: StudyProposalInput): Promise<void> {
    const { name, email, ...answers } = validate(studyProposalSchema, input);
    const message = (['title', 'institution', 'aims', 'needs', 'ethics'] as const)
      .map((field) => `${translate(ctx.language, `proposal.${field}`)}\n${answers[field] ?? '—'}`)
      .join('\n\n');
    return this.deliver(ctx, { name, email, topic: 'STUDY_PROPOSAL', message });
  }

  private async deliver(ctx: Context, values: ContactMessageInput): Promise<void> {
    const { clock, config, outbox, throttle } = this.platform;
    await throttle.count(MESSAGES_BY_ADDRESS, ctx.client.address);
    const admins = (await throttle.allows(NOTICES, 'admins')) ? await adminRecipients(ctx.db) : [];

    await ctx.db.transaction(async (transaction) => {
      const message = {
        ...values,
        accountId: signedIn(ctx)?.accountId,
        language: ctx.language,
        createdAt: clock.now(),
      };
      const { id } = await transaction.save(ContactMessageRecord, message);
      await announce(transaction, 'CONTACT_MESSAGE', id);
      // The notice holds none of the message, which may tell of a child's health.
      for (const admin of admins) {
        const link = `${siteUrl(config)}/${admin.language}/admin/inbox`;
        await outbox.queue(transaction, { ...admin, template: 'newMessage', values: { link } });
      }
    });
  }

  async list(ctx: Context, request: PageRequest): Promise<Page<ContactMessageRecord>> {
    await this.platform.audit.recordRead(ctx, 'INBOX_READ');
    return paginate(ctx.db.createQueryBuilder(ContactMessageRecord, 'contact'), request);
  }

  delete(ctx: Context, id: string): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const message = await lockById(transaction, ContactMessageRecord, id);
      await transaction.delete(ContactMessageRecord, id);
      await this.platform.retractions.record(transaction, 'MESSAGE', [id]);
      await announce(transaction, 'CONTACT_MESSAGE', message.id);
      return message.id;
    });
  }
}
