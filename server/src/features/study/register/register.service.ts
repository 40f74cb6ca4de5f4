import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Limit } from '../../../platform/access/throttle';
import { HOUR } from '../../../platform/clock';
import { firstVersion, nextVersion } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { InputError, validate } from '../../../platform/validation';
import {
  MAX_PEOPLE_IN_FAMILY,
  registerEntrySchema,
  VARIANT_FIELDS,
  type RegisterEntryValues,
} from '../../../shared/validation/study';
import type { LookUpVariants } from '../../variants';
import type { InvitationService } from '../invitations/invitation.service';
import { lockCaller, type Member } from './families';
import { EntryRecord, FamilyRecord, type ReadVariant } from './register.entity';
import type { RegisterEntryInput } from './register.types';

/** Each save may add consent records, which are kept. Withdrawing is never limited. */
const SAVES: Limit = { name: 'register', attempts: 60, per: HOUR };

type Details = Omit<RegisterEntryValues, 'agreedToRegister'> & { variants: ReadVariant[] };

const entriesOf = (db: EntityManager, accountId: string): Promise<EntryRecord[]> =>
  db.find(EntryRecord, { where: { accountId }, order: { birthYear: 'ASC', createdAt: 'ASC' } });

/** Another family's entry is as absent as one that never was. */
function pick(entries: EntryRecord[], id: string): EntryRecord {
  const entry = entries.find((own) => own.id === id);
  if (!entry) throw new InputError({ code: 'NOT_FOUND' });
  return entry;
}

function checkRoom(others: EntryRecord[], { relation }: Details): void {
  if (others.length >= MAX_PEOPLE_IN_FAMILY) {
    throw new InputError({ code: 'TOO_MANY_PEOPLE', limit: MAX_PEOPLE_IN_FAMILY });
  }
  if (relation === 'SELF' && others.some((other) => other.relation === 'SELF')) {
    throw new InputError({ code: 'ALREADY_IN_REGISTER', field: 'relation' });
  }
}

/** A member's own entries. */
export class RegisterService {
  constructor(
    private readonly platform: Platform,
    private readonly invitations: InvitationService,
    private readonly lookUpVariants: LookUpVariants,
  ) {}

  list(ctx: Context): Promise<EntryRecord[]> {
    return entriesOf(ctx.db, requireSession(ctx).accountId);
  }

  async create(ctx: Context, input: RegisterEntryInput): Promise<EntryRecord> {
    const details = await this.read(ctx, input);
    return ctx.db.transaction(async (transaction) => {
      const member = await lockCaller(transaction, ctx);
      checkRoom(await entriesOf(transaction, member.id), details);
      const family = { id: member.id, leftOut: false, inSnapshot: false };
      await transaction
        .createQueryBuilder(FamilyRecord, 'f')
        .insert()
        .values(family)
        .orIgnore()
        .execute();
      const entry = await transaction.save(EntryRecord, {
        ...details,
        ...firstVersion(this.platform.clock.now()),
        accountId: member.id,
      });
      await this.settle(transaction, ctx, member, null, entry);
      return entry;
    });
  }

  async update(
    ctx: Context,
    id: string,
    input: RegisterEntryInput,
    expectedVersion?: number | null,
  ): Promise<EntryRecord> {
    const details = await this.read(ctx, input);
    return ctx.db.transaction(async (transaction) => {
      const member = await lockCaller(transaction, ctx);
      const entries = await entriesOf(transaction, member.id);
      const before = pick(entries, id);
      checkRoom(
        entries.filter((other) => other !== before),
        details,
      );
      const version = nextVersion(before, expectedVersion, this.platform.clock.now());
      const entry = await transaction.save(EntryRecord, { ...before, ...details, ...version });
      await this.settle(transaction, ctx, member, before, entry);
      return entry;
    });
  }

  withdraw(ctx: Context, id: string): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const member = await lockCaller(transaction, ctx);
      const entry = pick(await entriesOf(transaction, member.id), id);
      await transaction.delete(EntryRecord, entry.id);
      await this.settle(transaction, ctx, member, entry, null);
      return entry.id;
    });
  }

  private async read(ctx: Context, input: RegisterEntryInput): Promise<Details> {
    const { agreedToRegister, ...values } = validate(registerEntrySchema, input);
    const variants = await this.readVariants(ctx, values);
    await this.platform.throttle.count(SAVES, requireSession(ctx).accountId);
    return { ...values, variants };
  }

  /** We never guess between readings. What cannot be read at all is kept as it was typed. */
  private async readVariants(
    ctx: Context,
    values: Omit<Details, 'variants'>,
  ): Promise<ReadVariant[]> {
    const texts: string[] = [];
    for (const field of VARIANT_FIELDS) {
      const text = values[field];
      if (!text) continue;
      const { readings } = await this.lookUpVariants(ctx, [text]);
      if (readings.some(({ outcome }) => outcome === 'AMBIGUOUS')) {
        throw new InputError({ code: 'VARIANT_AMBIGUOUS', field });
      }
      texts.push(text);
    }
    if (texts.length === 0) return [];
    const { readings, combination } = await this.lookUpVariants(ctx, texts);
    return readings.map(({ input, readAs, mutationType }) => ({
      ...{ input, readAs, mutationType },
      homozygous: readAs !== null && combination === 'SAME_TWICE',
    }));
  }

  /** Records each consent that a change gave or took back, and acts on those taken back. */
  private async settle(
    transaction: EntityManager,
    ctx: Context,
    member: Member,
    before: EntryRecord | null,
    after: EntryRecord | null,
  ): Promise<void> {
    const asked = { email: member.email, about: (after ?? before)?.id, language: ctx.language };
    for (const [purpose, was, granted] of [
      ['STUDY_REGISTER', before !== null, after !== null],
      ['STUDY_CONTACT', before?.agreedToContact ?? false, after?.agreedToContact ?? false],
    ] as const) {
      if (was === granted) continue;
      await this.platform.consents.record(transaction, { ...asked, purpose, granted });
    }

    const left = await entriesOf(transaction, member.id);
    if (!left.some(({ agreedToContact }) => agreedToContact)) {
      await this.invitations.stopMail(transaction, member);
    }
    if (left.length === 0) await this.invitations.forget(transaction, member, ctx.language);
    await announce(transaction, 'STUDY_REGISTER', null);
  }
}
