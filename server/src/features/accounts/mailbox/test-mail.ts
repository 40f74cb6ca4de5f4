import { ObjectType } from 'type-graphql';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Limit } from '../../../platform/access/throttle';
import { HOUR } from '../../../platform/clock';
import type { Platform } from '../../../platform/feature';
import { Maybe } from '../../../platform/graphql/fields';
import { Payload } from '../../../platform/graphql/payload';
import type { Mail } from '../../../platform/mail/mailer';
import { Account } from '../users/account.entity';

const TESTS: Limit = { name: 'test-mail', attempts: 30, per: HOUR };

@ObjectType({ description: 'The outcome of sending yourself a test.' })
export class MailTestPayload extends Payload {
  @Maybe(() => String, 'Why it did not leave, in the words of the mail server.')
  failure?: string | null;

  @Maybe(() => Boolean, 'No mail server is set, so it went to the data folder instead.')
  writtenToFile?: boolean;
}

export type MailTestOutcome = Omit<MailTestPayload, 'userErrors'>;

/** Mails an admin herself, past the queue. */
export async function sendTestToCaller(
  { config, outbox, throttle }: Platform,
  ctx: Context,
  write: (recipient: string) => Mail[],
): Promise<MailTestOutcome> {
  const { accountId } = requireSession(ctx);
  await throttle.count(TESTS, accountId);
  const { email } = await ctx.db.findOneByOrFail(Account, { id: accountId });
  const failure = await outbox.delivery.sendAtOnce(ctx.db, write(email));
  return { failure, writtenToFile: !config.smtpUrl };
}
