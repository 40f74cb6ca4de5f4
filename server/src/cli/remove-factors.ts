import type { Config } from '../platform/config/config';
import { OperatorError } from '../platform/config/operator-error';
import { withApp } from './with-app';

export async function removeFactors(config: Config, email: string): Promise<void> {
  const found = await withApp(config, ({ accounts, db }) =>
    accounts.enrolment.removeAll(db, email),
  );
  if (!found) throw new OperatorError(`No account has the address ${email}.`);
  console.log(`${email} can now log in with the password alone.`);
}
