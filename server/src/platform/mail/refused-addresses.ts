import { Raw, type FindOperator } from 'typeorm';

/** For a column of addresses, in a `where`: leaves out those that the mail server has refused. */
export const notRefused = (): FindOperator<string> =>
  Raw(
    (column) =>
      `NOT EXISTS (SELECT FROM refused_addresses refused WHERE refused.email = ${column})`,
  ) as FindOperator<string>;
