import type { Config } from '../platform/config/config';
import { validate } from '../platform/validation';
import { emailSchema } from '../shared/validation/credentials';
import { withApp } from './with-app';
import { readSecret } from './read-secret';

export async function adminCreate(config: Config, address: string): Promise<void> {
  const { email } = validate(emailSchema, { email: address });
  await withApp(config, async ({ accounts, db }) => {
    const password = await readSecret(
      'Password (leave empty to keep that of an existing account): ',
      'Password again: ',
    );
    const outcome = await accounts.adminSetup.create(db, email, password);
    const withPassword = password === '' ? 'the same password' : 'the password just given';
    console.log(
      outcome === 'created'
        ? `Created the admin ${email}.`
        : `${email} is now an admin, with ${withPassword}.`,
    );
  });
}
