import { And, Raw, type FindOperator, type FindOptionsWhere } from 'typeorm';
import { notRefused } from '../../../platform/mail/refused-addresses';
import type { PostEntry } from '../../content';
import type { SubscriberRecord } from '../list/subscriber.entity';

const isMember = (): FindOperator<string> =>
  Raw(
    (column) =>
      `EXISTS (SELECT FROM accounts member WHERE member.email = ${column} AND member.email_confirmed_at IS NOT NULL)`,
  ) as FindOperator<string>;

/** Anyone may subscribe, so a members' post goes only to those who are members too. */
export const readersOf = ({ facts }: PostEntry): FindOptionsWhere<SubscriberRecord> => ({
  email: facts.membersOnly ? And<string>(notRefused(), isMember()) : notRefused(),
});
