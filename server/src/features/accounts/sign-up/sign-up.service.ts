import { LessThan, LessThanOrEqual, MoreThan, type EntityManager } from 'typeorm';
import type { FindOptionsWhere } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { digest, randomToken } from '../../../platform/access/secrets';
import { DAY, fromNow } from '../../../platform/clock';
import { siteUrl } from '../../../platform/config/config';
import { InputError, validate } from '../../../platform/validation';
import { codeSchema, emailSchema } from '../../../shared/validation/credentials';
import { signUpSchema } from '../../../shared/validation/profile';
import { CODE_BY_ADDRESS, SIGN_UP_BY_ADDRESS, SIGN_UP_NOTICE } from '../credentials/limits';
import { LIFETIMES } from '../credentials/one-time-secrets';
import { MAX_GUESSES } from '../mailbox/code-mail';
import type { AccountParts } from '../parts';
import { holderOf } from '../users/accounts';
import { addMember, type Applicant } from './new-member';
import { PendingSignUp } from './pending-sign-up.entity';
import type { SignUpInput } from './sign-up.types';

/** The privacy policy names it. */
const KEPT_FOR = DAY;

type Code = Pick<PendingSignUp, 'codeHash' | 'codeExpiresAt' | 'attempts'>;

const expired = (): InputError => new InputError({ code: 'SIGN_UP_EXPIRED' });

/** Where mail can be sent, there is no account until the address is proved. */
export class SignUpService {
  constructor(private readonly parts: AccountParts) {}

  async begin(ctx: Context, input: SignUpInput): Promise<void> {
    const { config, invitations, legalVersions, passwords, throttle } = this.parts;
    const { email, password, confirmPassword: _, ...profile } = validate(signUpSchema, input);
    await throttle.count(SIGN_UP_BY_ADDRESS, ctx.client.address);
    const passwordHash = await passwords.hashNew(password);
    const { terms, privacy } = await legalVersions(ctx.db);
    const termsVersion = `terms ${terms}, privacy ${privacy}`;
    const invitation = input.invitation ? await invitations.find(ctx.db, input.invitation) : null;
    const form = { profile, language: ctx.language, termsVersion, invitationId: invitation?.id };
    const applicant = { email, passwordHash, form };

    if (invitation?.email === email) await this.joinProved(ctx, applicant);
    else if (config.smtpUrl) await this.holdForCode(ctx, applicant, password);
    else await this.joinUnproved(ctx, applicant);
  }

  async pendingAddress(ctx: Context): Promise<string | null> {
    return (await this.find(ctx))?.email ?? null;
  }

  async resend(ctx: Context, typed?: string | null): Promise<void> {
    const pending = await this.find(ctx);
    if (!pending) throw expired();
    const { email } = validate(emailSchema, { email: typed ?? pending.email });
    const knowsPassword = pending.knowsPassword && email === pending.email;
    await this.parts.codeMail.count(ctx, email);

    await ctx.db.transaction(async (transaction) => {
      const code = await this.mailCode(ctx, transaction, email, knowsPassword);
      const changes = { email, knowsPassword, ...code };
      const { affected } = await transaction.update(PendingSignUp, pending.id, changes);
      if (!affected) throw expired();
    });
  }

  async finish(ctx: Context, typed: string): Promise<void> {
    const { clock, throttle } = this.parts;
    const { code } = validate(codeSchema, { code: typed });
    await throttle.count(CODE_BY_ADDRESS, ctx.client.address);
    const pending = await this.find(ctx);
    if (!pending) throw expired();

    // Counted outside the transaction, so that a wrong guess stands.
    const { id, email } = pending;
    const guessable = { id, attempts: LessThan(MAX_GUESSES) };
    const { affected: mayGuess } = await ctx.db.increment(PendingSignUp, guessable, 'attempts', 1);
    const right = { id, email, codeHash: digest(code), codeExpiresAt: MoreThan(clock.now()) };

    await this.joinProved(ctx, pending, async (transaction) => {
      if (!mayGuess || !(await transaction.delete(PendingSignUp, right)).affected) {
        throw new InputError({ code: 'INVALID_CODE', field: 'code' });
      }
    });
  }

  async cancel(ctx: Context): Promise<void> {
    const pending = await this.find(ctx);
    if (!pending) return;
    await ctx.db.transaction((transaction) => transaction.delete(PendingSignUp, pending.id));
    ctx.setSessionCookie(null);
  }

  async sweep(db: EntityManager): Promise<void> {
    const lapsed = LessThanOrEqual(fromNow(this.parts.clock, -KEPT_FOR));
    await db.delete(PendingSignUp, { createdAt: lapsed });
  }

  /** A taken address takes the same steps as a new one, and only its mail differs. */
  private async holdForCode(ctx: Context, applicant: Applicant, password: string): Promise<void> {
    const { clock, codeMail, passwords, sessions } = this.parts;
    const { email } = applicant;
    await codeMail.count(ctx, email);
    const holder = await holderOf(ctx.db, email);
    const knowsPassword = await passwords.matches(password, holder?.passwordHash);

    const token = randomToken();
    await ctx.db.transaction(async (transaction) => {
      await transaction.delete(PendingSignUp, this.ofBrowser(ctx));
      await transaction.insert(PendingSignUp, {
        ...applicant,
        ...(await this.mailCode(ctx, transaction, email, knowsPassword)),
        ...{ tokenHash: digest(token), knowsPassword, createdAt: clock.now() },
      });
    });
    if (ctx.session) await sessions.logOut(ctx);
    // It outlasts the browser, which a phone may close while she reads her mail.
    ctx.setSessionCookie(token, KEPT_FOR);
  }

  /** She reads this mailbox: she has an invitation's link from it, or a code that `spend` accepts. */
  private joinProved(
    ctx: Context,
    applicant: Applicant,
    spend?: (transaction: EntityManager) => Promise<void>,
  ): Promise<void> {
    const { config, outbox, proofs } = this.parts;
    const {
      email,
      form: { language },
    } = applicant;
    return this.admit(ctx, email, async (transaction) => {
      await proofs.takeTurn(transaction);
      await spend?.(transaction);
      await proofs.takeFromOthers(transaction, email);
      const accountId = await addMember(this.parts, transaction, applicant);
      if (!accountId) throw new InputError({ code: 'EMAIL_TAKEN' });
      await proofs.record(transaction, accountId, email);
      const values = { site: `${siteUrl(config)}/${language}` };
      await outbox.queue(transaction, {
        recipient: email,
        language,
        accountId,
        template: 'welcome',
        values,
      });
      return accountId;
    });
  }

  /** A trial, with no mail server. */
  private async joinUnproved(ctx: Context, applicant: Applicant): Promise<void> {
    const { codeMail, throttle } = this.parts;
    const { email } = applicant;
    const refusal = new InputError({ code: 'SIGN_UP_REFUSED' });
    try {
      await this.admit(ctx, email, async (transaction) => {
        const accountId = await addMember(this.parts, transaction, applicant);
        if (!accountId) throw refusal;
        return accountId;
      });
    } catch (error) {
      const holder = error === refusal && (await holderOf(ctx.db, email));
      if (holder && (await throttle.allows(SIGN_UP_NOTICE, email))) {
        await ctx.db.transaction((transaction) => codeMail.pointToLogin(transaction, holder));
      }
      throw error;
    }
  }

  private async admit(
    ctx: Context,
    email: string,
    create: (transaction: EntityManager) => Promise<string>,
  ): Promise<void> {
    const { accountId: id } = await this.parts.sessions.open(ctx, async (transaction) => ({
      accountId: await create(transaction),
      remembered: true,
      secondFactor: 'NONE',
    }));
    await this.parts.passwordCheck.trustAddress(ctx, { id, email });
  }

  private async mailCode(
    { language }: Context,
    transaction: EntityManager,
    email: string,
    knowsPassword: boolean,
  ): Promise<Code> {
    const { clock, codeMail } = this.parts;
    const code = await codeMail.send(transaction, { email, language, knowsPassword });
    const codeExpiresAt = fromNow(clock, LIFETIMES.EMAIL_CODE);
    return { codeHash: code && digest(code), codeExpiresAt, attempts: 0 };
  }

  private ofBrowser({ sessionToken = '' }: Context): FindOptionsWhere<PendingSignUp> {
    const createdAt = MoreThan(fromNow(this.parts.clock, -KEPT_FOR));
    return { tokenHash: digest(sessionToken), createdAt };
  }

  private async find(ctx: Context): Promise<PendingSignUp | null> {
    return ctx.sessionToken ? ctx.db.findOneBy(PendingSignUp, this.ofBrowser(ctx)) : null;
  }
}
