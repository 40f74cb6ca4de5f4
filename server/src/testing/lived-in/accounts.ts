import { addAuthenticatorApp, PASSWORD } from '../factories';
import { SoftwarePasskey } from '../passkey';
import { act } from './steps';

export const emailOf = (name) => `${name}@example.org`;

async function addPasskey(member, origin) {
  const input = { name: 'Key', password: PASSWORD };
  const { enrolment } = await act(member, 'passkeyEnrol', { input }, 'enrolment { id options }');
  const passkey = new SoftwarePasskey();
  const credential = passkey.create(enrolment.options, origin);
  await act(member, 'passkeyEnrolVerify', { id: enrolment.id, credential });
  return passkey;
}

export async function joinAsStaff({ site, secrets }) {
  const specialist = { userType: 'SPECIALIST', title: 'DR', organization: 'A clinic' };
  const admin = await site.signedInAs('ADMIN', { ...specialist, email: emailOf('admin') });
  const { secret, recoveryCodes } = await addAuthenticatorApp(admin, site.clock);

  site.clock.advance(1000);
  const moderator = await site.signedInAs('USER', { ...specialist, email: emailOf('moderator') });
  await act(admin, 'userRoleUpdate', { id: moderator.id, role: 'MODERATOR' });
  const passkey = await addPasskey(moderator, site.url);

  // Made by the command, so with no profile.
  site.clock.advance(1000);
  await site.app.accounts.adminSetup.create(site.app.db, emailOf('owner'), PASSWORD);

  Object.assign(secrets, { totp: secret, recoveryCodes, passkey: passkey.save() });
  return { admin, moderator };
}
