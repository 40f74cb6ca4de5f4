import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import type { Limit } from '../../platform/access/throttle';
import { HOUR } from '../../platform/clock';
import type { Platform } from '../../platform/feature';
import { deleteWrittenMail } from '../../platform/mail/mail-folder';
import { translate } from '../../platform/messages';
import { AuditEntryRecord } from '../../platform/privacy/audit-entry.entity';
import type { ConsentRecord } from '../../platform/privacy/consent.entity';
import type { Person, PersonalData } from '../../platform/privacy/personal-data';
import type { Language } from '../../shared/languages';
import type { Identity } from '../accounts';
import { nameSubjects } from './consent-subjects';

const EXPORTS: Limit = { name: 'export', attempts: 10, per: HOUR };

/** A member's rights over her data: to see it, and to have it erased. */
export class OwnDataService {
  constructor(
    private readonly platform: Platform,
    private readonly identity: Identity,
    private readonly holders: PersonalData[],
  ) {}

  async consents(ctx: Context): Promise<ConsentRecord[]> {
    return this.consentsOf(ctx.db, await this.identity.caller(ctx), ctx.language);
  }

  async export(ctx: Context, password: string): Promise<string> {
    const { audit, clock, throttle } = this.platform;
    const person = await this.identity.confirm(ctx, password);
    await throttle.count(EXPORTS, person.id);

    const sections = await ctx.db.transaction(async (transaction) => {
      const { id } = person;
      await audit.record(transaction, { action: 'DATA_EXPORTED', actorId: id, subjectId: id });
      const collected = {};
      for (const holder of this.holders) {
        Object.assign(collected, await holder.collect(transaction, person));
      }
      return { ...collected, ...(await this.collectShared(transaction, person, ctx.language)) };
    });
    const notes = [
      'ownData.file.about',
      ...(person.provedEmail ? [] : ['ownData.file.unconfirmed']),
    ];
    const about = notes.map((note) => translate(ctx.language, note)).join(' ');
    return JSON.stringify({ about, exportedAt: clock.now(), ...sections }, null, 2);
  }

  /** Her own account, unless an admin names another. */
  async erase(ctx: Context, password: string, id = requireSession(ctx).accountId): Promise<void> {
    const { id: actorId } = await this.identity.confirm(ctx, password);
    await ctx.db.transaction(async (transaction) => {
      await this.identity.checkIsNotLastAdmin(transaction, id);
      await this.eraseAccount(transaction, id, actorId);
    });
    await ctx.reloadSession();
    if (!ctx.session) ctx.setSessionCookie(null);
  }

  /** After a restore. The last admin goes too, and the site then prints a link that makes one. */
  async eraseAgain(transaction: EntityManager, id: string): Promise<void> {
    if (await this.identity.exists(transaction, id)) await this.eraseAccount(transaction, id, null);
  }

  private async eraseAccount(
    transaction: EntityManager,
    id: string,
    actorId: string | null,
  ): Promise<void> {
    const { audit, config, consents, outbox, retractions, throttle } = this.platform;
    const erased = await this.identity.erase(transaction, id, async (person) => {
      await audit.record(transaction, { action: 'ACCOUNT_ERASED', actorId, subjectId: person.id });
      for (const holder of this.holders) await holder.erase?.(transaction, person);
      await consents.forget(transaction, person);
      if (person.provedEmail) await outbox.cancel(transaction, { recipient: person.provedEmail });
    });
    await throttle.forget(transaction, [erased.id, erased.provedEmail ?? []].flat());
    await retractions.record(transaction, 'ACCOUNT', [erased.id]);
    // Last, as it cannot be rolled back; before the commit, as then nobody knows the address.
    await deleteWrittenMail(config.dataDir, erased);
  }

  /** What the platform keeps on behalf of every feature. */
  private async collectShared(
    db: EntityManager,
    person: Person,
    language: Language,
  ): Promise<object> {
    const { id, provedEmail } = person;
    const consents = await this.consentsOf(db, person, language);
    const mail = provedEmail ? await this.platform.outbox.waitingFor(db, provedEmail) : [];
    const entries = await db.find(AuditEntryRecord, {
      where: [{ actorId: id }, { subjectId: id }],
      order: { createdAt: 'DESC' },
    });
    return {
      consents: consents.map(({ position, accountId, email, ...consent }) => consent),
      // Not their bodies: a code or link in one is meant for the mailbox alone.
      unsentMail: mail.map(({ createdAt, subject }) => ({ createdAt, subject })),
      auditEntries: entries.map(({ createdAt, action, detail, times, actorId }) => ({
        ...{ createdAt, action, detail, times },
        doneByYou: actorId === id,
      })),
    };
  }

  private async consentsOf(
    db: EntityManager,
    person: Person,
    language: Language,
  ): Promise<ConsentRecord[]> {
    const names = new Map<string, string>();
    for (const holder of this.holders) {
      const named = (await holder.nameRecords?.(db, person, language)) ?? [];
      for (const [id, name] of named) names.set(id, name);
    }
    return nameSubjects(await this.platform.consents.of(db, person), names, language);
  }
}
