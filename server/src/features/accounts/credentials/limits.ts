import type { Limit } from '../../../platform/access/throttle';
import { DAY, HOUR, MINUTE } from '../../../platform/clock';

// docs/configuration.md lists these for operators.

export const LOGIN_BY_ADDRESS: Limit = { name: 'login', attempts: 50, per: 15 * MINUTE };
export const LOGIN_BY_PAIR: Limit = { name: 'login-pair', attempts: 10, per: 15 * MINUTE };
/** Against guessing from many addresses. It spares known ones, so the family still gets in. */
export const LOGIN_BY_ACCOUNT: Limit = { name: 'login-account', attempts: 30, per: HOUR };
/** Not a limit, but the memory of an address from which an account was proved. */
export const KNOWN_PAIR: Limit = { name: 'known-pair', attempts: 1, per: 90 * DAY };

export const SIGN_UP_BY_ADDRESS: Limit = { name: 'sign-up', attempts: 10, per: HOUR };
export const SIGN_UP_NOTICE: Limit = { name: 'sign-up-notice', attempts: 1, per: HOUR };

export const RESET_BY_ADDRESS: Limit = { name: 'reset', attempts: 10, per: HOUR };
/** A stranger who uses these up has mailed her links that outlive the limit, so she is not stuck. */
export const RESET_BY_ACCOUNT: Limit = { name: 'reset-account', attempts: 3, per: 15 * MINUTE };
export const PROFILE_GUESSES: Limit = { name: 'profile-guess', attempts: 10, per: DAY };
export const LINK_BY_ADDRESS: Limit = { name: 'link', attempts: 20, per: HOUR };

export const CODE_MAIL_BY_ACCOUNT: Limit = { name: 'code-mail-account', attempts: 5, per: HOUR };
export const CODE_MAIL_BY_ADDRESS: Limit = { name: 'code-mail', attempts: 20, per: HOUR };
/** One network cannot use up a mailbox's codes, and many cannot flood it or guess without end. */
export const CODE_MAIL_BY_PAIR: Limit = { name: 'code-mail-pair', attempts: 5, per: HOUR };
export const CODE_MAIL_BY_RECIPIENT: Limit = { name: 'code-mail-to', attempts: 15, per: HOUR };
export const CODE_BY_ADDRESS: Limit = { name: 'code', attempts: 50, per: HOUR };

/** These two can be used up only by someone who has her password or her session. */
export const FACTOR_BY_ACCOUNT: Limit = { name: 'factor-account', attempts: 10, per: HOUR };
export const PASSWORD_BY_ACCOUNT: Limit = { name: 'password-account', attempts: 10, per: HOUR };
