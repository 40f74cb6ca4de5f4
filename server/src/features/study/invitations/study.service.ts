import DataLoader from 'dataloader';
import { requireSession, type Context } from '../../../platform/access/context';
import { paginate, type Page, type PageRequest } from '../../../platform/db/paging';
import { firstVersion, isId, lockById, nextVersion } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { InputError, validate } from '../../../platform/validation';
import { LANGUAGES } from '../../../shared/languages';
import { studySchema } from '../../../shared/validation/study';
import { pageWithFamilies } from '../register/families';
import { audiencesOf, holdRecipients, noteInvitedPeople } from './audience';
import type { InvitationMail } from './invitation-mail';
import { InvitationRecord, StudyRecord } from './study.entity';
import type { InterestedFamily, StudyAudience, StudyInput } from './study.types';

function columnsOf(input: StudyInput) {
  const values = validate(studySchema, input);
  const { en, ru, pt, ...columns } = values;
  const texts = LANGUAGES.flatMap((language) => {
    const { title, body } = values[language];
    return title && body ? [{ language, title, body }] : [];
  });
  return { ...columns, texts: texts as StudyRecord['texts'] };
}

/** The admins' side of invitations. */
export class StudyService {
  /** One for each request, which gathers the studies of its page. */
  private readonly audiences = new WeakMap<Context, DataLoader<string, StudyAudience>>();

  constructor(
    private readonly platform: Platform,
    private readonly mail: InvitationMail,
  ) {}

  list(ctx: Context, request: PageRequest): Promise<Page<StudyRecord>> {
    return paginate(ctx.db.createQueryBuilder(StudyRecord, 'study'), request);
  }

  audience(ctx: Context, { id }: StudyRecord): Promise<StudyAudience> {
    const loader =
      this.audiences.get(ctx) ??
      new DataLoader((ids: readonly string[]) => audiencesOf(ctx.db, ids), { cache: false });
    this.audiences.set(ctx, loader);
    return loader.load(id);
  }

  /** Only those who said yes: who declined, or kept silent, is nobody's business. */
  async interested(
    ctx: Context,
    id: string,
    request: PageRequest,
  ): Promise<Page<InterestedFamily>> {
    await this.platform.audit.recordRead(ctx, 'STUDY_ANSWERS_READ');
    const query = ctx.db
      .createQueryBuilder(InvitationRecord, 'invitation')
      .where(`answer = 'INTERESTED' AND study_id = :id`, { id: isId(id) ? id : null });
    return pageWithFamilies(ctx.db, await paginate(query, request));
  }

  create(ctx: Context, input: StudyInput): Promise<StudyRecord> {
    const columns = { ...columnsOf(input), sentAt: null, closed: false };
    return ctx.db.transaction(async (transaction) => {
      await announce(transaction, 'STUDY_REGISTER', null);
      const version = firstVersion(this.platform.clock.now());
      return transaction.save(StudyRecord, { ...columns, ...version });
    });
  }

  update(
    ctx: Context,
    id: string,
    input: StudyInput,
    expectedVersion?: number | null,
  ): Promise<StudyRecord> {
    const columns = columnsOf(input);
    return ctx.db.transaction(async (transaction) => {
      const study = await lockById(transaction, StudyRecord, id);
      // A yes to one team is not a yes to another.
      if (study.sentAt && columns.organiser !== study.organiser) {
        throw new InputError({ code: 'ORGANISER_FIXED', field: 'organiser' });
      }
      const version = nextVersion(study, expectedVersion, this.platform.clock.now());
      await announce(transaction, 'STUDY_REGISTER', null);
      return transaction.save(StudyRecord, { ...study, ...columns, ...version });
    });
  }

  /** Invites the matching families that have not been invited yet, and returns how many. */
  send(ctx: Context, id: string, expectedVersion?: number | null): Promise<number> {
    const { audit, clock } = this.platform;
    return ctx.db.transaction(async (transaction) => {
      const study = await lockById(transaction, StudyRecord, id);
      const { updatedAt: now } = nextVersion(study, expectedVersion, clock.now());
      if (study.closed) throw new InputError({ code: 'STUDY_CLOSED' });
      const recipients = await holdRecipients(transaction, study);
      if (recipients.length === 0) return 0;

      const accountIds = recipients.map((recipient) => recipient.id);
      for (const accountId of accountIds) {
        await transaction.insert(InvitationRecord, { studyId: id, accountId, createdAt: now });
      }
      await noteInvitedPeople(transaction, accountIds);
      await this.mail.queue(transaction, study.id, recipients);
      await transaction.update(StudyRecord, id, { sentAt: study.sentAt ?? now });
      const actorId = requireSession(ctx).accountId;
      const detail = String(recipients.length);
      await audit.record(transaction, { action: 'INVITATIONS_SENT', actorId, detail });
      await announce(transaction, 'STUDY_REGISTER', null);
      return recipients.length;
    });
  }

  close(ctx: Context, id: string, closed: boolean): Promise<void> {
    return ctx.db.transaction(async (transaction) => {
      await lockById(transaction, StudyRecord, id);
      await transaction.update(StudyRecord, id, { closed });
      if (closed) await this.mail.recall(transaction, id);
      else await this.mail.requeueRecalled(transaction, id);
      await announce(transaction, 'STUDY_REGISTER', null);
    });
  }

  delete(ctx: Context, id: string): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const study = await lockById(transaction, StudyRecord, id);
      await this.mail.recall(transaction, id);
      await transaction.delete(StudyRecord, id);
      if (study.sentAt) {
        const actorId = requireSession(ctx).accountId;
        await this.platform.audit.record(transaction, { action: 'STUDY_DELETED', actorId });
      }
      await announce(transaction, 'STUDY_REGISTER', null);
      return study.id;
    });
  }
}
