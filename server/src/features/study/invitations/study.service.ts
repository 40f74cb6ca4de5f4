import DataLoader from 'dataloader';
import { requireSession, type Context } from '../../../platform/access/context';
import { thisYear } from '../../../platform/clock';
import { mapPage, paginate, type Page, type PageRequest } from '../../../platform/db/paging';
import { firstVersion, isId, lockById, nextVersion } from '../../../platform/db/records';
import { translationStates, validateTranslated } from '../../../platform/db/translations';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { InputError } from '../../../platform/validation';
import { STUDY } from '../../../shared/validation/study';
import { pageWithFamilies } from '../register/families';
import type { SharingService } from '../sharing/sharing.service';
import { audiencesOf, holdRecipients, noteInvitedPeople } from './audience';
import type { InvitationMail } from './invitation-mail';
import { InvitationRecord, StudyRecord } from './study.entity';
import type { InterestedFamily, Study, StudyAudience, StudyInput } from './study.types';

function columnsOf(input: StudyInput, before?: StudyRecord) {
  const { written, facts } = validateTranslated(STUDY, { ...before, ...input }, before);
  return { ...written, ...facts };
}

function present(study: StudyRecord): Study {
  return { ...study, ...study.text, translations: translationStates(study) };
}

/** The admins' side of invitations. */
export class StudyService {
  /** One for each request, which gathers the studies of its page. */
  private readonly audiences = new WeakMap<Context, DataLoader<Study, StudyAudience>>();

  constructor(
    private readonly platform: Platform,
    private readonly mail: InvitationMail,
    private readonly sharing: SharingService,
  ) {}

  async list(ctx: Context, request: PageRequest): Promise<Page<Study>> {
    const query = ctx.db.createQueryBuilder(StudyRecord, 'study');
    return mapPage(await paginate(query, request), present);
  }

  audience(ctx: Context, study: Study): Promise<StudyAudience> {
    const loader =
      this.audiences.get(ctx) ??
      new DataLoader(
        (studies: readonly Study[]) => audiencesOf(ctx.db, studies, thisYear(this.platform.clock)),
        { cache: false },
      );
    this.audiences.set(ctx, loader);
    return loader.load(study);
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

  create(ctx: Context, input: StudyInput): Promise<Study> {
    const columns = { ...columnsOf(input), sentAt: null, closed: false };
    return ctx.db.transaction(async (transaction) => {
      await announce(transaction, 'STUDY_REGISTER', null);
      const version = firstVersion(this.platform.clock.now());
      return present(await transaction.save(StudyRecord, { ...columns, ...version }));
    });
  }

  update(
    ctx: Context,
    id: string,
    input: StudyInput,
    expectedVersion?: number | null,
  ): Promise<Study> {
    return ctx.db.transaction(async (transaction) => {
      const study = await lockById(transaction, StudyRecord, id);
      const columns = columnsOf(input, study);
      // A yes to one team is not a yes to another.
      if (study.sentAt && columns.organiser !== study.organiser) {
        throw new InputError({ code: 'ORGANISER_FIXED', field: 'organiser' });
      }
      // Or a yes could no longer be seen, and withdrawn.
      if (study.sentAt && study.asksForDiaries && !columns.asksForDiaries) {
        throw new InputError({ code: 'DIARIES_FIXED', field: 'asksForDiaries' });
      }
      const version = nextVersion(study, expectedVersion, this.platform.clock.now());
      await announce(transaction, 'STUDY_REGISTER', null);
      return present(await transaction.save(StudyRecord, { ...study, ...columns, ...version }));
    });
  }

  /** Invites the matching families that have not been invited yet, and returns how many. */
  send(ctx: Context, id: string, expectedVersion?: number | null): Promise<number> {
    const { audit, clock } = this.platform;
    return ctx.db.transaction(async (transaction) => {
      const study = await lockById(transaction, StudyRecord, id);
      const { updatedAt: now } = nextVersion(study, expectedVersion, clock.now());
      if (study.closed) throw new InputError({ code: 'STUDY_CLOSED' });
      const recipients = await holdRecipients(transaction, study, thisYear(clock));
      if (recipients.length === 0) return 0;

      const accountIds = recipients.map((recipient) => recipient.id);
      for (const accountId of accountIds) {
        await transaction.insert(InvitationRecord, { studyId: id, accountId, createdAt: now });
      }
      await noteInvitedPeople(transaction, accountIds, thisYear(clock));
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
      await this.sharing.endAll(transaction, id);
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
