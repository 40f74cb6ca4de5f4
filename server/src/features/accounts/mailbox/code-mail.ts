import { randomInt } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { MINUTE } from '../../../platform/clock';
import { siteUrl } from '../../../platform/config/config';
import type { Platform } from '../../../platform/feature';
import type { Language } from '../../../shared/languages';
import * as limits from '../credentials/limits';
import { LIFETIMES } from '../credentials/one-time-secrets';
import type { Account } from '../users/account.entity';
import { holderOf } from '../users/accounts';

const DIGITS = 6;
export const MAX_GUESSES = 5;

interface CodeRequest {
  email: string;
  language: Language;
  /** Of the account that asks. A sign-up has none yet. */
  accountId?: string;
  /** She typed the password of the account that has this address, so it is hers already. */
  knowsPassword?: boolean;
}

/** Mails a code to an address. Whether it is a member's shows in the mailbox and nowhere else. */
export class CodeMail {
  constructor(private readonly platform: Platform) {}

  /** Call it before the transaction that sends. */
  async count(ctx: Context, email: string): Promise<void> {
    const { throttle } = this.platform;
    await throttle.count(limits.CODE_MAIL_BY_ADDRESS, ctx.client.address);
    await throttle.count(limits.CODE_MAIL_BY_PAIR, [email, ctx.client.address]);
    await throttle.count(limits.CODE_MAIL_BY_RECIPIENT, email);
  }

  /** Returns the code, or null where the address is taken and its owner was pointed to the login. */
  async send(transaction: EntityManager, request: CodeRequest): Promise<string | null> {
    const { email, language, accountId, knowsPassword } = request;
    const holder = await holderOf(transaction, email);
    const other = holder?.id === accountId ? null : holder;
    if (other && (other.emailConfirmedAt || knowsPassword)) {
      await this.pointToLogin(transaction, other);
      return null;
    }

    const code = String(randomInt(10 ** DIGITS)).padStart(DIGITS, '0');
    await this.platform.outbox.queue(transaction, {
      ...{ recipient: email, language, accountId },
      template: other ? 'emailCodeOverAccount' : 'emailCode',
      values: {
        code,
        minutes: LIFETIMES.EMAIL_CODE / MINUTE,
        site: `${siteUrl(this.platform.config)}/${language}`,
      },
      usefulFor: LIFETIMES.EMAIL_CODE,
    });
    return code;
  }

  pointToLogin(transaction: EntityManager, { id, email, language }: Account): Promise<void> {
    return this.platform.outbox.queue(transaction, {
      ...{ recipient: email, language, accountId: id },
      template: 'alreadyMember',
      values: { site: `${siteUrl(this.platform.config)}/${language}` },
    });
  }
}
