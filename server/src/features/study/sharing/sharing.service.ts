import { createHmac } from 'node:crypto';
import { In, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Limit } from '../../../platform/access/throttle';
import { HOUR, thisYear } from '../../../platform/clock';
import { findById, lockById } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { InputError } from '../../../platform/validation';
import type { Language } from '../../../shared/languages';
import { localize } from '../../../shared/translations';
import { lockCaller } from '../../accounts';
import { familyOf, labelOf, isOfAge, ownPerson } from '../../affected-people';
import { InvitedPersonRecord } from '../invitations/invited-person.entity';
import { InvitationRecord, StudyRecord } from '../invitations/study.entity';
import { AskedDiary } from '../invitations/study.types';
import { ShareRecord } from './sharing.entity';
import { OwnExport, ShareArgs } from './sharing.types';

/** Each yes adds a consent record, which is kept. Withdrawing is never limited. */
const YESES: Limit = { name: 'diary-share', attempts: 30, per: HOUR };

/** The same after a withdrawal and a new yes, so that a study never counts one person twice. */
const pseudonymOf = ({ pseudonymKey }: StudyRecord, personId: string): string =>
  `P${createHmac('sha256', pseudonymKey).update(personId).digest('hex').slice(0, 12).toUpperCase()}`;

export async function exportsOf(
  db: EntityManager,
  accountId: string,
  language: Language,
): Promise<OwnExport[]> {
  const family = await familyOf(db, accountId);
  const rows = await db.query<Omit<OwnExport, 'label'>[]>(
    `SELECT created_at AS "createdAt", title, organiser, format, pseudonym, person_id AS "personId"
     FROM exported_people JOIN diary_exports ON id = export_id
     WHERE person_id = ANY($1) ORDER BY created_at DESC, id, pseudonym`,
    [family.map(({ id }) => id)],
  );
  return rows.map((row) => ({
    ...row,
    label: labelOf(
      family.find(({ id }) => id === row.personId)!,
      language,
    ),
  }));
}

/** A family's yes or no to a study's request for a diary. */
export class SharingService {
  constructor(private readonly platform: Platform) {}

  async asked(ctx: Context): Promise<(AskedDiary & { studyId: string })[]> {
    const family = await familyOf(ctx.db, requireSession(ctx).accountId);
    const rows = await ctx.db.query<{ studyId: string; personId: string; isShared: boolean }[]>(
      `SELECT study_id AS "studyId", person_id AS "personId", share.id IS NOT NULL AS "isShared"
       FROM invited_people JOIN study_invitations invitation ON invitation.id = invitation_id
       JOIN studies ON studies.id = study_id AND asks_for_diaries
       LEFT JOIN diary_shares share USING (study_id, person_id) WHERE person_id = ANY($1)`,
      [family.map(({ id }) => id)],
    );
    const year = thisYear(this.platform.clock);
    return family.flatMap((person) =>
      rows
        .filter(({ personId }) => personId === person.id)
        .map((row) => ({
          ...row,
          label: labelOf(person, ctx.language),
          isOfAge: isOfAge(person, year),
        })),
    );
  }

  async set(
    ctx: Context,
    { invitationId, personId, shares, readVersion }: ShareArgs,
  ): Promise<void> {
    const { clock, throttle } = this.platform;
    const { accountId } = requireSession(ctx);
    if (shares) await throttle.count(YESES, accountId);
    await ctx.db.transaction(async (transaction) => {
      const invitation = await findById(transaction, InvitationRecord, invitationId);
      if (invitation?.accountId !== accountId) throw new InputError({ code: 'NOT_FOUND' });
      // The study before the account, as sending and exporting lock them.
      const study = await lockById(transaction, StudyRecord, invitation.studyId);
      await lockCaller(transaction, ctx);
      const person = await ownPerson(transaction, accountId, personId);
      const row = { studyId: study.id, personId: person.id };
      const share = await transaction.findOneBy(ShareRecord, row);
      if (!shares) return this.withdraw(transaction, share ? [share] : [], ctx.language);
      if (share) return;

      const isAsked =
        study.asksForDiaries &&
        (await transaction.existsBy(InvitedPersonRecord, { invitationId, personId }));
      if (!isAsked) throw new InputError({ code: 'NOT_FOUND' });
      if (study.closed) throw new InputError({ code: 'STUDY_CLOSED' });
      if ((readVersion ?? study.version) !== study.version)
        throw new InputError({ code: 'INVITATION_CHANGED' });
      if (isOfAge(person, thisYear(clock))) throw new InputError({ code: 'ADULT_DECIDES' });
      const pseudonym = pseudonymOf(study, person.id);
      await transaction.insert(ShareRecord, { ...row, pseudonym, createdAt: clock.now() });
      await this.record(transaction, row, true, ctx.language);
    });
  }

  async withdrawFrom(
    transaction: EntityManager,
    accountId: string,
    studyId: string,
    language: Language,
  ): Promise<void> {
    const personId = In((await familyOf(transaction, accountId)).map(({ id }) => id));
    await this.withdraw(
      transaction,
      await transaction.findBy(ShareRecord, { studyId, personId }),
      language,
    );
  }

  /** A yes ends when its person leaves the register, or turns out to be of age. */
  async followRegister(
    transaction: EntityManager,
    accountId: string,
    language: Language,
  ): Promise<void> {
    const ended = (await familyOf(transaction, accountId)).filter(
      (person) =>
        !person.consents.includes('STUDY_REGISTER') ||
        isOfAge(person, thisYear(this.platform.clock)),
    );
    const shares = await transaction.findBy(ShareRecord, {
      personId: In(ended.map(({ id }) => id)),
    });
    await this.withdraw(transaction, shares, language);
  }

  /** So that each family's history shows the end of her yes. */
  async endAll(transaction: EntityManager, studyId: string): Promise<void> {
    await this.withdraw(transaction, await transaction.findBy(ShareRecord, { studyId }));
  }

  /** After a restore that brought back a yes. */
  async withdrawAgain(transaction: EntityManager, id: string): Promise<void> {
    await this.withdraw(transaction, await transaction.findBy(ShareRecord, { id }));
  }

  private async withdraw(
    transaction: EntityManager,
    shares: ShareRecord[],
    language?: Language,
  ): Promise<void> {
    for (const share of shares) {
      await transaction.delete(ShareRecord, share.id);
      await this.platform.retractions.record(transaction, 'STUDY_DIARY', [share.id]);
      await this.record(transaction, share, false, language);
    }
  }

  private async record(
    transaction: EntityManager,
    { studyId, personId }: Pick<ShareRecord, 'studyId' | 'personId'>,
    granted: boolean,
    askedIn?: Language,
  ): Promise<void> {
    const study = await transaction.findOneByOrFail(StudyRecord, { id: studyId });
    const [keeper] = await transaction.query<[{ accountId: string; language: Language }]>(
      `SELECT account_id AS "accountId", language FROM affected_people person
       JOIN accounts ON accounts.id = account_id WHERE person.id = $1`,
      [personId],
    );
    const language = askedIn ?? keeper.language;
    await this.platform.consents.record(transaction, {
      ...{ accountId: keeper.accountId, purpose: 'STUDY_DIARY', granted, language },
      about: personId,
      aboutName: `${localize(study, language).title} (${study.organiser})`,
    });
    await announce(transaction, 'STUDY_REGISTER', null);
  }
}
