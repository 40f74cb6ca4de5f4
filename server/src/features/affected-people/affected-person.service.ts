import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import type { Limit } from '../../platform/access/throttle';
import { HOUR, thisYear } from '../../platform/clock';
import { nextVersion } from '../../platform/db/records';
import type { Platform } from '../../platform/feature';
import { InputError, validate } from '../../platform/validation';
import {
  affectedPersonSchema,
  sameChildSchema,
  ticksOf,
  type PersonPurpose,
} from '../../shared/validation/affected-person';
import { announceAccount, lockCaller, type Member } from '../accounts';
import type { LookUpVariants } from '../variants';
import { isKeeper, isOfAge } from './access';
import { AffectedPersonRecord, idsOf, type PersonWithConsents } from './affected-person.entity';
import type { AffectedPerson, AffectedPersonInput, SameChildInput } from './affected-person.types';
import { combinedHealth, lookIdentical, resemble } from './duplicates';
import { addToFamily, familyOf } from './family';
import { without, type PersonConsents } from './person-consents';
import { readVariants } from './read-variants';

/** Each save may add consent records, which are kept. Withdrawing is never limited. */
const SAVES: Limit = { name: 'affected-person', attempts: 60, per: HOUR };

/** The caller's family, held against her other requests until the transaction ends. */
interface Held {
  transaction: EntityManager;
  member: Member;
  family: PersonWithConsents[];
}

/** Another family's record is as absent as one that never was. */
function pick(ctx: Context, people: PersonWithConsents[], id: string): PersonWithConsents {
  const person = people.find((known) => known.id === id);
  if (!person || !isKeeper(ctx, person)) throw new InputError({ code: 'NOT_FOUND' });
  return person;
}

function checkIsNobodyElse(
  person: Pick<AffectedPersonRecord, 'relation' | 'name' | 'birthYear'>,
  others: AffectedPersonRecord[],
  isAnotherChild: boolean,
): void {
  if (person.relation === 'SELF' && others.some(({ relation }) => relation === 'SELF')) {
    throw new InputError({ code: 'SELF_ALREADY_ADDED', field: 'relation' });
  }
  if (!isAnotherChild && others.some((other) => lookIdentical(person, other))) {
    throw new InputError({ code: 'CHILD_ALREADY_ADDED' });
  }
}

/** A member's own records of her children and herself. */
export class AffectedPersonService {
  constructor(
    private readonly platform: Platform,
    private readonly consents: PersonConsents,
    private readonly lookUpVariants: LookUpVariants,
  ) {}

  async list(ctx: Context): Promise<AffectedPerson[]> {
    const family = await familyOf(ctx.db, requireSession(ctx).accountId);
    return family.map((person) => ({
      ...person,
      isOfAge: isOfAge(person, thisYear(this.platform.clock)),
      mayBeSameAs: family
        .filter((other) => person.mayBeDuplicate && other !== person && resemble(person, other))
        .map(({ id }) => id),
    }));
  }

  async create(
    ctx: Context,
    input: AffectedPersonInput,
    isAnotherChild: boolean,
  ): Promise<AffectedPerson | undefined> {
    await this.platform.throttle.count(SAVES, requireSession(ctx).accountId);
    const id = await this.hold(ctx, async ({ transaction, member, family }) => {
      const { details, consents } = await this.read({ ...ctx, db: transaction }, input);
      checkIsNobodyElse(details, family, isAnotherChild);
      const mayBeDuplicate = !isAnotherChild && family.some((other) => resemble(details, other));
      const record = { ...details, mayBeDuplicate, accountId: member.id };
      const person = await addToFamily(transaction, family, record, this.platform.clock.now());
      await this.consents.set(transaction, member, person, consents, ctx.language);
      return person.id;
    });
    return this.find(ctx, id);
  }

  async update(
    ctx: Context,
    id: string,
    input: AffectedPersonInput,
    isAnotherChild: boolean,
    expectedVersion?: number | null,
  ): Promise<AffectedPerson | undefined> {
    await this.platform.throttle.count(SAVES, requireSession(ctx).accountId);
    await this.hold(ctx, async (held) => {
      const { transaction, member, family } = held;
      const before = pick(ctx, family, id);
      const isLeaving = input.agreedToRegister === false || input.agreedToRegister === null;
      const standing = isLeaving ? without(before.consents, 'STUDY_REGISTER') : before.consents;
      const given = { ...ticksOf(standing), ...input };
      const { details, consents } = await this.read({ ...ctx, db: transaction }, given, before);

      const inProfile = before.inProfile && details.relation === 'CHILD';
      if (inProfile && !details.name) throw new InputError({ code: 'REQUIRED', field: 'name' });
      // Those that it already looked like were asked about then.
      const others = family.filter((other) => other !== before && !lookIdentical(before, other));
      checkIsNobodyElse(details, others, isAnotherChild);
      await this.change(held, before, { ...details, inProfile }, expectedVersion);
      await this.consents.set(transaction, member, before, consents, ctx.language);
    });
    return this.find(ctx, id);
  }

  async withdraw(
    ctx: Context,
    id: string,
    purpose: PersonPurpose,
  ): Promise<AffectedPerson | undefined> {
    await this.hold(ctx, async (held) => {
      const person = pick(ctx, held.family, id);
      if (!person.consents.includes(purpose)) return;
      // A new version, or a form that is open elsewhere would give the consent again unasked.
      await this.change(held, person, {});
      const left = without(person.consents, purpose);
      await this.consents.set(held.transaction, held.member, person, left, ctx.language);
    });
    return this.find(ctx, id);
  }

  /** The profile is then left with no child: showing another would tell admins a new name. */
  delete(ctx: Context, id: string): Promise<string> {
    return this.hold(ctx, async ({ transaction, member, family }) => {
      const person = pick(ctx, family, id);
      await this.consents.set(transaction, member, person, [], ctx.language);
      await transaction.delete(AffectedPersonRecord, person.id);
      await this.platform.retractions.record(transaction, 'PERSON', idsOf(person));
      if (person.inProfile) await announceAccount(transaction, member.id);
      return person.id;
    });
  }

  async merge(
    ctx: Context,
    id: string,
    input: SameChildInput,
  ): Promise<AffectedPerson | undefined> {
    const { duplicateId, name, birthYear } = validate(sameChildSchema, input);
    await this.hold(ctx, async (held) => {
      const kept = pick(ctx, held.family, id);
      const duplicate = pick(ctx, held.family, duplicateId);
      if (kept === duplicate || kept.relation === 'SELF' || duplicate.relation === 'SELF') {
        throw new InputError({ code: 'INVALID_CHOICE', field: 'duplicateId' });
      }
      const health = combinedHealth(kept, duplicate);
      // Admins read the profile, so it takes the other record's name only if she types it.
      const [named, other] = duplicate.inProfile ? [duplicate, kept] : [kept, duplicate];
      await this.consents.merge(held.transaction, kept, duplicate);
      await held.transaction.delete(AffectedPersonRecord, duplicate.id);
      await this.change(held, kept, {
        ...health,
        name: name ?? named.name ?? other.name,
        birthYear,
        inProfile: kept.inProfile || duplicate.inProfile,
        mayBeDuplicate: false,
        mergedIds: [...kept.mergedIds, ...idsOf(duplicate)],
      });
    });
    return this.find(ctx, id);
  }

  async keepApart(ctx: Context, id: string): Promise<AffectedPerson | undefined> {
    await this.hold(ctx, ({ transaction, family }) =>
      transaction.update(AffectedPersonRecord, pick(ctx, family, id).id, { mayBeDuplicate: false }),
    );
    return this.find(ctx, id);
  }

  private async find(ctx: Context, id: string): Promise<AffectedPerson | undefined> {
    return (await this.list(ctx)).find((person) => person.id === id);
  }

  private hold<Result>(ctx: Context, act: (held: Held) => Promise<Result>): Promise<Result> {
    return ctx.db.transaction(async (transaction) => {
      const member = await lockCaller(transaction, ctx);
      return act({ transaction, member, family: await familyOf(transaction, member.id) });
    });
  }

  private async change(
    { transaction, member }: Held,
    person: AffectedPersonRecord,
    changes: Partial<AffectedPersonRecord>,
    expectedVersion?: number | null,
  ): Promise<void> {
    const version = nextVersion(person, expectedVersion, this.platform.clock.now());
    await transaction.update(AffectedPersonRecord, person.id, { ...changes, ...version });
    if (person.inProfile || changes.inProfile) await announceAccount(transaction, member.id);
  }

  private async read(ctx: Context, input: AffectedPersonInput, before?: AffectedPersonRecord) {
    const { agreedToRegister, agreedToContact, agreedToAcuity, ...values } = validate(
      affectedPersonSchema,
      {
        ...before,
        ...input,
      },
    );
    const consents: PersonPurpose[] = [];
    if (agreedToRegister) consents.push('STUDY_REGISTER');
    if (agreedToContact) consents.push('STUDY_CONTACT');
    if (agreedToContact && agreedToAcuity) consents.push('STUDY_ACUITY');
    const variants = await readVariants(ctx, this.lookUpVariants, values, input.variants, before);
    return { details: { ...values, ...variants }, consents };
  }
}
