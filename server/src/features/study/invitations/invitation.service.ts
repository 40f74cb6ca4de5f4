import { In, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Limit } from '../../../platform/access/throttle';
import { HOUR } from '../../../platform/clock';
import { isId, lockById } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { InputError } from '../../../platform/validation';
import type { Language } from '../../../shared/languages';
import type { StudyAnswer } from '../../../shared/validation/study';
import { lockCaller, type Member } from '../register/families';
import { InvitationRecord, StudyRecord } from './study.entity';
import type { StudyInvitation } from './study.types';

export const INVITATION_MAIL = 'invitation' as const;

/** Each yes adds a consent record, which is kept. Saying no is never limited. */
const ACCEPTANCES: Limit = { name: 'study-answer', attempts: 30, per: HOUR };

/** A family's side of invitations. */
export class InvitationService {
  constructor(private readonly platform: Platform) {}

  async list(ctx: Context): Promise<StudyInvitation[]> {
    const invitations = await ctx.db.find(InvitationRecord, {
      where: { accountId: requireSession(ctx).accountId },
      order: { createdAt: 'DESC', id: 'ASC' },
    });
    const ids = invitations.map(({ studyId }) => studyId);
    const studies = await ctx.db.findBy(StudyRecord, { id: In(ids) });
    return invitations.flatMap(({ id, createdAt, answer, studyId }) => {
      const study = studies.find((known) => known.id === studyId);
      if (!study) return [];
      const text = study.texts.find(({ language }) => language === ctx.language) ?? study.texts[0];
      return [{ ...study, id, createdAt, answer, text }];
    });
  }

  async answer(
    ctx: Context,
    id: string,
    answer: StudyAnswer,
    readVersion?: number | null,
  ): Promise<void> {
    const { clock, consents, throttle } = this.platform;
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
      const { email } = await lockCaller(transaction, ctx);
      const before = (await own()).answer;
      if (before === answer) return;
      if (granted) {
        if (study.closed) throw new InputError({ code: 'STUDY_CLOSED' });
        if ((readVersion ?? study.version) !== study.version) {
          throw new InputError({ code: 'INVITATION_CHANGED' });
        }
      }

      await transaction.update(InvitationRecord, id, { answer, answeredAt: clock.now() });
      if (granted || before === 'INTERESTED') {
        await consents.record(transaction, {
          ...{ email, purpose: 'STUDY_INTRODUCTION', about: study.id, granted },
          ...{ language: ctx.language, textVersion: String(study.version) },
        });
      }
      await announce(transaction, 'STUDY_REGISTER', null);
    });
  }

  /** While the mail server is down, an invitation's mail can outlast the consent to it. */
  stopMail(transaction: EntityManager, { email }: Member): Promise<void> {
    return this.platform.outbox.cancel(transaction, {
      recipient: email,
      template: INVITATION_MAIL,
    });
  }

  /** For a family that left the register: an invitation tells which criteria she met. */
  async forget(transaction: EntityManager, member: Member, language: Language): Promise<void> {
    const { id: accountId, email } = member;
    const accepted = await transaction.findBy(InvitationRecord, {
      accountId,
      answer: 'INTERESTED',
    });
    for (const { studyId: about } of accepted) {
      const decision = { email, about, language, granted: false };
      await this.platform.consents.record(transaction, {
        ...decision,
        purpose: 'STUDY_INTRODUCTION',
      });
    }
    await transaction.delete(InvitationRecord, { accountId });
  }
}
