import { In, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Limit } from '../../../platform/access/throttle';
import { HOUR, thisYear } from '../../../platform/clock';
import type { Novelty } from '../../../platform/contributions';
import { findById, isId, lockById } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { InputError } from '../../../platform/validation';
import type { Language } from '../../../shared/languages';
import { PAGES } from '../../../shared/paths';
import { localize } from '../../../shared/translations';
import type { StudyAnswer } from '../../../shared/validation/study';
import { lockCaller, memberOf, type Member } from '../../accounts';
import { REGISTERED_PEOPLE } from '../../affected-people';
import { SharingService } from '../sharing/sharing.service';
import { noteInvitedPeople } from './audience';
import type { InvitationMail } from './invitation-mail';
import { InvitationRecord, StudyRecord } from './study.entity';
import type { StudyInvitation } from './study.types';

/** Each yes adds a consent record, which is kept. Saying no is never limited. */
const ACCEPTANCES: Limit = { name: 'study-answer', attempts: 30, per: HOUR };

/** A family's side of invitations. */
export class InvitationService {
  constructor(
    private readonly platform: Platform,
    private readonly mail: InvitationMail,
    private readonly sharing: SharingService,
  ) {}

  async list(ctx: Context): Promise<StudyInvitation[]> {
    const invitations = await ctx.db.find(InvitationRecord, {
      where: { accountId: requireSession(ctx).accountId },
      order: { createdAt: 'DESC', id: 'ASC' },
    });
    const ids = invitations.map(({ studyId }) => studyId);
    const studies = await ctx.db.findBy(StudyRecord, { id: In(ids) });
    const asked = await this.sharing.asked(ctx);
    return invitations.flatMap(({ id, createdAt, answer, studyId }) => {
      const study = studies.find((known) => known.id === studyId);
      if (!study) return [];
      const diaries = asked.filter((diary) => diary.studyId === studyId);
      return [{ ...study, id, createdAt, answer, diaries, text: localize(study, ctx.language) }];
    });
  }

  /** However old they are. */
  async waiting(ctx: Context): Promise<Novelty[]> {
    return (await this.list(ctx))
      .filter(
        ({ answer, closed, diaries }) =>
          !answer && !closed && !diaries.some(({ isShared }) => isShared),
      )
      .map(({ text, createdAt }) => ({
        kind: 'INVITATION',
        title: text.title,
        language: text.language,
        page: PAGES.invitations,
        at: createdAt,
      }));
  }

  async answer(
    ctx: Context,
    id: string,
    answer: StudyAnswer,
    readVersion?: number | null,
  ): Promise<void> {
    const { clock, throttle } = this.platform;
    const { accountId } = requireSession(ctx);
    const granted = answer === 'INTERESTED';
    if (granted) await throttle.count(ACCEPTANCES, accountId);

    await ctx.db.transaction(async (transaction) => {
      const own = async (): Promise<InvitationRecord> => {
        const found =
          isId(id) && (await transaction.findOneBy(InvitationRecord, { id, accountId }));
        if (!found) throw new InputError({ code: 'NOT_FOUND' });
        return found;
      };
      // The study before the account, as sending locks them; then the answer as it is by now.
      const study = await lockById(transaction, StudyRecord, (await own()).studyId);
      const member = await lockCaller(transaction, ctx);
      const before = (await own()).answer;
      // A no to the study is a no to all that it asks for.
      if (!granted) await this.sharing.withdrawFrom(transaction, member.id, study.id, ctx.language);
      if (before === answer) return;
      if (granted) {
        if (study.closed) throw new InputError({ code: 'STUDY_CLOSED' });
        if ((readVersion ?? study.version) !== study.version) {
          throw new InputError({ code: 'INVITATION_CHANGED' });
        }
      }

      await transaction.update(InvitationRecord, id, { answer, answeredAt: clock.now() });
      if (granted || before === 'INTERESTED') {
        await this.recordAnswer(transaction, member, id, study, granted, ctx.language);
      }
      await announce(transaction, 'STUDY_REGISTER', null);
    });
  }

  /**
   * After a change to her family's consents. An invitation tells which criteria someone met, so it
   * goes, with any yes to it, when the last person that it is for leaves the register.
   */
  async followRegister(
    transaction: EntityManager,
    member: Member,
    language: Language,
  ): Promise<void> {
    const registered = `SELECT id FROM ${REGISTERED_PEOPLE} person WHERE account_id = $1`;
    await this.sharing.followRegister(transaction, member.id, language);
    await noteInvitedPeople(transaction, [member.id], thisYear(this.platform.clock));
    await transaction.query(
      `DELETE FROM invited_people USING study_invitations invitation
       WHERE invitation.id = invitation_id AND account_id = $1 AND person_id NOT IN (${registered})`,
      [member.id],
    );
    await this.mail.recallUnwanted(transaction, member);
    const forNobody = await transaction
      .createQueryBuilder(InvitationRecord, 'invitation')
      .where({ accountId: member.id })
      .andWhere('NOT EXISTS (SELECT FROM invited_people WHERE invitation_id = invitation.id)')
      .getMany();
    for (const { id, studyId, answer } of forNobody) {
      const study = answer === 'INTERESTED' && (await findById(transaction, StudyRecord, studyId));
      if (study) await this.recordAnswer(transaction, member, id, study, false, language);
      await transaction.delete(InvitationRecord, id);
    }
  }

  /** After a restore that brought back a yes. */
  async declineAgain(transaction: EntityManager, id: string): Promise<void> {
    const invitation = await transaction.findOneBy(InvitationRecord, { id, answer: 'INTERESTED' });
    if (!invitation) return;
    const answeredAt = this.platform.clock.now();
    await transaction.update(InvitationRecord, id, { answer: 'DECLINED', answeredAt });
    const member = await memberOf(transaction, invitation.accountId);
    const study = await lockById(transaction, StudyRecord, invitation.studyId);
    await this.recordAnswer(transaction, member, id, study, false, member.language);
  }

  private async recordAnswer(
    transaction: EntityManager,
    { id: accountId }: Member,
    invitationId: string,
    study: StudyRecord,
    granted: boolean,
    language: Language,
  ): Promise<void> {
    const { consents, retractions } = this.platform;
    if (granted) await retractions.reinstate(transaction, 'STUDY_INTRODUCTION', [invitationId]);
    else await retractions.record(transaction, 'STUDY_INTRODUCTION', [invitationId]);
    await consents.record(transaction, {
      ...{ accountId, purpose: 'STUDY_INTRODUCTION', granted, language },
      about: study.id,
      aboutName: `${localize(study, language).title} (${study.organiser})`,
      textVersion: String(study.version),
    });
  }
}
