import { PASSWORD, succeed } from '../../../src/testing/factories';
import { each } from '../restored-site';

const PROFILE = `profile {
  userType title forename surname childName yearOfBirth organization country city
  phoneCountryCode phoneNumber receiveNewsletter agreedToTerms agreedToDisclaimer }`;

export const readings = {
  async 'an admin sees every member, with her profile'(site) {
    const user = `id email role language emailVerified emailConfirmedAt createdAt ${PROFILE}`;
    return (await site.as('admin')).call('users', {}, `nodes { ${user} }`);
  },

  'a session that was open stays open'(site) {
    const browser = site.visitor();
    browser.cookies = new Map(Object.entries(site.secrets.cookies));
    return browser.call('viewer', {}, `email ${PROFILE}`);
  },

  'staff log in with their second factors': (site) =>
    each(['admin', 'moderator', 'owner'], async (name) => {
      const staff = await site.as(name);
      return {
        viewer: await staff.call('viewer', {}, 'role assuranceLevel'),
        factors: await staff.call('secondFactors', {}, 'kind name createdAt'),
        recoveryCodes: await staff.call('recoveryCodesLeft'),
      };
    }),

  async 'the audit log'(site) {
    const entry = 'action createdAt detail byCommand actor { email } subject { email }';
    const admin = await site.as('admin');
    const { nodes } = await admin.call('auditEntries', { first: 100 }, `nodes { ${entry} }`);
    return site.fromBackup(nodes).filter(({ action }) => !action.endsWith('_READ'));
  },

  async 'what was ticked off before the launch'(site) {
    const checks = await (await site.as('admin')).call('launchChecklist', {}, 'step status');
    const stored = ['DONATION', 'EMERGENCY_NUMBERS', 'ORGANISATION'];
    return checks.filter(({ step }) => stored.includes(step));
  },
};

export const changes = {
  // "Verified" was true of everyone. It now means that the address was proved.
  'an admin sees every member, with her profile'({ nodes }) {
    for (const user of nodes) user.emailVerified = user.emailConfirmedAt !== null;
  },
  // A release has brought helplines that she has not seen.
  'what was ticked off before the launch'(checks) {
    checks.find(({ step }) => step === 'EMERGENCY_NUMBERS').status = 'UNCHECKED';
  },
};

export function afterwards(site) {
  const logIn = (browser, email) =>
    browser.problems('logIn', { input: { email, password: PASSWORD } });

  test('a recovery code from before lets the admin in', async () => {
    const browser = site.visitor();
    await logIn(browser, 'admin@example.org');
    await succeed(browser, 'secondFactorCodeVerify', { code: site.secrets.recoveryCodes[0] });
    expect(await browser.call('viewer', {}, 'role')).toEqual({ role: 'ADMIN' });
  });

  test('an erased account stays erased', async () => {
    expect(await logIn(site.visitor(), 'erased@example.org')).toEqual(['INVALID_CREDENTIALS']);
  });
}
