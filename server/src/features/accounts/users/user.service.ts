import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { object } from 'yup';
import { can, requireSession, signedIn, type Context } from '../../../platform/access/context';
import { takeTurn } from '../../../platform/db/data-source';
import { mapPage, paginate, type Page, type PageRequest } from '../../../platform/db/paging';
import { lockById } from '../../../platform/db/records';
import { patternsOf, whereWordsMatch } from '../../../platform/db/search';
import { InputError, validate } from '../../../platform/validation';
import { LANGUAGES } from '../../../shared/languages';
import { PERMISSIONS, type Role } from '../../../shared/permissions';
import { optionalChoice } from '../../../shared/validation/fields';
import { profileSchemaFor } from '../../../shared/validation/profile';
import type { AccountParts } from '../parts';
import { Account, ProfileRecord, UserRole } from './account.entity';
import { announceAccount, checkMayBeStaff } from './accounts';
import { newsletterChoiceOf } from './newsletter-choice';
import { profileColumns } from './profile-columns';
import type { ProfileInput, User, UserStats, Viewer } from './user.types';

const translatorSchema = object({ language: optionalChoice(LANGUAGES) });

type JoinedAccount = Account & { profile: ProfileRecord | null; userRole: UserRole | null };

function selectUsers(db: EntityManager): SelectQueryBuilder<JoinedAccount> {
  return db
    .createQueryBuilder<JoinedAccount>(Account, 'account')
    .leftJoinAndMapOne('account.profile', ProfileRecord, 'profile', 'profile.id = account.id')
    .leftJoinAndMapOne('account.userRole', UserRole, 'granted', 'granted.user_id = account.id');
}

const FEW = 500;

/**
 * The accounts with a search's longest word, as no one index spans both tables. Null if there are
 * many, and then reading the newest soon fills a page.
 */
async function fewCandidates(
  db: EntityManager,
  search: string | null | undefined,
): Promise<string[] | null> {
  const [longest] = patternsOf(search);
  if (!longest) return null;
  const rows = await db.query<{ id: string }[]>(
    `(SELECT id FROM accounts WHERE searched_words(email) LIKE fold_for_search($1) LIMIT ${FEW})
     UNION ALL (SELECT id FROM profiles
       WHERE searched_words(forename, surname, organization, city) LIKE fold_for_search($1) LIMIT ${FEW})`,
    [longest],
  );
  return rows.length < FEW ? rows.map(({ id }) => id) : null;
}

type OwnUser = User & Pick<Account, 'pendingEmail'>;

/** Never `superseded`, which would tell her that the owner of her address is a member. */
function toUser({ userRole, passwordHash, superseded, ...account }: JoinedAccount): OwnUser {
  const emailVerified = account.emailConfirmedAt !== null;
  return {
    ...account,
    emailVerified,
    role: userRole?.role ?? 'USER',
    translatesInto: userRole?.translatesInto ?? null,
  };
}

export async function findUser(db: EntityManager, id: string): Promise<OwnUser> {
  return toUser(await selectUsers(db).where('account.id = :id', { id }).getOneOrFail());
}

export class UserService {
  constructor(private readonly parts: AccountParts) {}

  async viewer(ctx: Context): Promise<Viewer | null> {
    const session = signedIn(ctx);
    if (!session) return null;
    const user = await findUser(ctx.db, session.accountId);
    return {
      ...user,
      needsSecondFactor: session.withheldRole !== undefined,
      needsEmailCode: !user.emailVerified && this.parts.config.smtpUrl !== undefined,
      permissions: PERMISSIONS.filter((permission) => can(ctx, permission)),
      assuranceLevel: session.secondFactor === 'VERIFIED' ? 'AAL2' : 'AAL1',
    };
  }

  /** The viewer as a change to her account or session leaves her. */
  async viewerAfter(ctx: Context, change: Promise<void>): Promise<{ viewer: Viewer | null }> {
    await change;
    return { viewer: await this.viewer(ctx) };
  }

  async updateProfile(ctx: Context, input: ProfileInput): Promise<void> {
    const { clock, newsletter, profileChild } = this.parts;
    const { accountId: id } = requireSession(ctx);
    await ctx.db.transaction(async (transaction) => {
      await lockById(transaction, Account, id);
      const stored = await transaction.findOneBy(ProfileRecord, { id });
      const before = { ...stored, ...(await profileChild.read(transaction, id)) };
      const values = validate(profileSchemaFor(before), { ...before, ...input });
      await profileChild.write(transaction, id, values);
      await transaction.save(ProfileRecord, {
        ...(stored ?? { agreedToTerms: false, agreedToDisclaimer: false }),
        ...profileColumns(values),
        id,
        createdAt: stored?.createdAt ?? clock.now(),
      });
      if (values.language) await transaction.update(Account, id, { language: values.language });

      const choice = await newsletterChoiceOf(transaction, id);
      const isNew = choice.wanted !== (stored?.receiveNewsletter ?? false);
      if (isNew) await newsletter.chose(transaction, choice, ctx.language);
      else await newsletter.follow(transaction, choice);
      await announceAccount(transaction, id);
    });
  }

  async list(ctx: Context, request: PageRequest & { search?: string | null }): Promise<Page<User>> {
    await this.parts.audit.recordRead(ctx, 'MEMBERS_READ');
    const query = selectUsers(ctx.db);
    const columns = ['forename', 'surname', 'organization', 'city'].map(
      (name) => `profile.${name}`,
    );
    whereWordsMatch(query, ['account.email', ...columns], request.search);
    const ids = await fewCandidates(ctx.db, request.search);
    if (ids) query.andWhere('account.id = ANY(:ids)', { ids });
    return mapPage(await paginate(query, request), toUser);
  }

  async stats(ctx: Context): Promise<UserStats> {
    const [stats] = await ctx.db.query<[UserStats]>(
      `SELECT count(*)::int AS total,
              count(email_confirmed_at)::int AS verified,
              (SELECT count(*)::int FROM user_roles WHERE role = 'ADMIN') AS admins
       FROM accounts`,
    );
    return stats;
  }

  async setRole(ctx: Context, userId: string, role: Role): Promise<User> {
    const { retractions } = this.parts;
    const user = await ctx.db.transaction(async (transaction) => {
      // One at a time, or the last two admins could each demote the other.
      await takeTurn(transaction, 'roles');
      const account = await lockById(transaction, Account, userId);
      const { id } = account;
      if (role !== 'USER') await checkMayBeStaff(this.parts.config, transaction, account);
      const { role: before } = await findUser(transaction, id);
      if (before !== 'USER' && before !== role) await retractions.record(transaction, before, [id]);
      if (role !== 'USER') await retractions.reinstate(transaction, role, [id]);
      await transaction.upsert(UserRole, { userId: id, role }, ['userId']);
      if (!(await transaction.existsBy(UserRole, { role: 'ADMIN' }))) {
        throw new InputError({ code: 'LAST_ADMIN', field: 'role' });
      }
      await this.parts.audit.record(transaction, {
        action: 'ROLE_CHANGED',
        actorId: requireSession(ctx).accountId,
        subjectId: id,
        detail: role,
      });
      await announceAccount(transaction, id);
      return findUser(transaction, id);
    });
    await ctx.reloadSession(); // She may have changed her own.
    return user;
  }

  async setTranslator(
    ctx: Context,
    userId: string,
    typed: string | null | undefined,
  ): Promise<User> {
    const { audit, config, retractions } = this.parts;
    const { language } = validate(translatorSchema, { language: typed });
    return ctx.db.transaction(async (transaction) => {
      await takeTurn(transaction, 'roles');
      const account = await lockById(transaction, Account, userId);
      const { id, role, translatesInto: before } = await findUser(transaction, account.id);
      if (language !== before) {
        if (language) await checkMayBeStaff(config, transaction, account);
        await retractions[language ? 'reinstate' : 'record'](transaction, 'TRANSLATOR', [id]);
        await transaction.upsert(UserRole, { userId: id, role, translatesInto: language }, [
          'userId',
        ]);
        await audit.record(transaction, {
          action: language ? 'TRANSLATOR_ADDED' : 'TRANSLATOR_REMOVED',
          actorId: requireSession(ctx).accountId,
          subjectId: id,
        });
        await announceAccount(transaction, id);
      }
      return findUser(transaction, id);
    });
  }

  /** For a lost phone, or a colleague who has left. */
  async endSessions(ctx: Context, userId: string): Promise<void> {
    const { audit, sessions } = this.parts;
    const { id: ownSession, accountId: actorId } = requireSession(ctx);
    await ctx.db.transaction(async (transaction) => {
      const { id } = await lockById(transaction, Account, userId);
      await sessions.endAll(transaction, id, ownSession);
      await audit.record(transaction, { action: 'SESSIONS_ENDED', actorId, subjectId: id });
    });
  }
}
