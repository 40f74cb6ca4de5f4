import DataLoader from 'dataloader';
import { In, type EntityManager } from 'typeorm';
import type { Context } from '../../platform/access/context';
import type { Clock } from '../../platform/clock';
import { nextVersion } from '../../platform/db/records';
import { announce } from '../../platform/events/event-bus';
import type { ChildFields, ProfileChild } from '../accounts';
import { maySeeInProfile } from './access';
import { AffectedPersonRecord, type PersonWithConsents } from './affected-person.entity';
import { resemble, shareName, shareNameAndYear } from './duplicates';
import { addToFamily, familyOf } from './family';
import type { PersonFollower } from './person-consents';

type Shown = AffectedPersonRecord | undefined;

async function shownIn(db: EntityManager, accountIds: readonly string[]): Promise<Shown[]> {
  const shown = await db.findBy(AffectedPersonRecord, {
    accountId: In(accountIds),
    inProfile: true,
  });
  return accountIds.map((id) => shown.find(({ accountId }) => accountId === id));
}

/** The profile's "child's name" and "year of birth", which are those of one child's record. */
export class ProfileChildService implements ProfileChild {
  /** One for each request, which gathers the profiles of its page. */
  private readonly loaders = new WeakMap<Context, DataLoader<string, Shown>>();

  constructor(
    private readonly clock: Clock,
    private readonly followers: PersonFollower[],
  ) {}

  async seenBy(ctx: Context, accountId: string): Promise<Shown> {
    const loader =
      this.loaders.get(ctx) ??
      new DataLoader((ids: readonly string[]) => shownIn(ctx.db, ids), { cache: false });
    this.loaders.set(ctx, loader);
    const child = await loader.load(accountId);
    return child && maySeeInProfile(ctx, child) ? child : undefined;
  }

  async read(db: EntityManager, accountId: string): Promise<ChildFields> {
    const [child] = await shownIn(db, [accountId]);
    return { childName: child?.name ?? null, yearOfBirth: child?.birthYear ?? null };
  }

  async write(transaction: EntityManager, accountId: string, fields: ChildFields): Promise<void> {
    const { childName: name, yearOfBirth: birthYear } = fields;
    const now = this.clock.now();
    const family = await familyOf(transaction, accountId);
    const shown = family.find(({ inProfile }) => inProfile);
    if (shown?.name === name && shown.birthYear === birthYear) return;
    if (shown) await transaction.update(AffectedPersonRecord, shown.id, { inProfile: false });
    if (name === null || birthYear === null) return;

    const typed = { relation: 'CHILD', name, birthYear } as const;
    const named = [shown, ...family].find((child) => child && shareNameAndYear(typed, child));
    // A new name may be a sibling's, even a twin's, who must not inherit variants, consents or a diary.
    const isCorrection =
      shown && (shareName(typed, shown) || !(await this.holdsMore(transaction, shown)));
    const child = named ?? (isCorrection ? shown : undefined);
    if (child) {
      const changes = { ...typed, inProfile: true, ...nextVersion(child, null, now) };
      await transaction.update(AffectedPersonRecord, child.id, changes);
      if (child.consents.length > 0) await announce(transaction, 'STUDY_REGISTER', null);
    } else {
      const mayBeDuplicate = family.some((other) => resemble(typed, other));
      const record = { ...typed, accountId, inProfile: true, mayBeDuplicate };
      await addToFamily(transaction, family, record, now);
    }
  }

  private async holdsMore(db: EntityManager, person: PersonWithConsents): Promise<boolean> {
    for (const follower of this.followers) if (await follower.knows?.(db, person.id)) return true;
    const { consents, variants, country, geneticallyConfirmed } = person;
    return consents.length + variants.length > 0 || Boolean(country ?? geneticallyConfirmed);
  }
}
