import { rowsOf } from '../../../src/testing/backups';
import { PASSWORD, succeed } from '../../../src/testing/factories';
import { each } from '../restored-site';

export const MEMBERS = [
  ...['profile-only', 'register-only', 'same-name', 'same-name-other-year', 'other-names'],
  ...['twins', 'unnamed-twins', 'adult', 'adult-unregistered', 'affected-parent'],
  ...['withdrawn', 'partly-withdrawn', 'left-out', 'unconfirmed'],
];
const DETAILS =
  'relation birthYear country geneticallyConfirmed variants { input readAs homozygous }';
const PERSON = `${DETAILS} agreedToContact`;

const askEach = (site, name, selection) =>
  each(MEMBERS, async (member) => (await site.as(member)).call(name, {}, selection));

export const readings = {
  'the child in each profile': (site) =>
    askEach(site, 'viewer', 'profile { userType childName yearOfBirth }'),

  'whom each member has in the register': (site) =>
    each(MEMBERS, async (name) => {
      const selection = `nickname: name firstVariant secondVariant consents ${DETAILS}`;
      return (await (await site.as(name)).call('affectedPeople', {}, selection))
        .filter(({ consents }) => consents.includes('STUDY_REGISTER'))
        .map(({ consents, ...person }) => ({
          ...person,
          agreedToContact: consents.includes('STUDY_CONTACT'),
        }));
    }),

  'each member’s consents, given and withdrawn': (site) =>
    askEach(site, 'consents', 'purpose granted language wording textVersion createdAt'),

  async 'the register, as an admin sees it'(site) {
    const family = 'family { email name language emailConfirmed leftOut }';
    return (await site.as('admin')).call('registeredPeople', {}, `nodes { ${PERSON} ${family} }`);
  },

  async 'its overview'(site) {
    const tally = '{ category people reachable }';
    const overview = `families byCountry ${tally} byBirthDecade ${tally} byConfirmation ${tally}`;
    return (await site.as('admin')).call('registerOverview', {}, overview);
  },

  'the counts, for a partner’s key and a revoked one': (site) =>
    each(['partnerKey', 'revokedKey'], async (key) => {
      const partner = site.visitor({ headers: { authorization: `Bearer ${site.secrets[key]}` } });
      const counts = 'takenOn families tables { name cells { category families } }';
      const { data, errors } = await partner.attempt('registerCounts', {}, counts);
      return errors?.[0].extensions.code ?? data.registerCounts;
    }),

  async 'the partners’ keys'(site) {
    const admin = await site.as('admin');
    return admin.call('partnerKeys', {}, 'nodes { name ending createdAt revokedAt }');
  },
};

export function afterwards(site) {
  test('the snapshot remembers whom it counted', async () => {
    const admin = await site.as('admin');
    expect(await admin.problems('registerSnapshotTake')).toEqual(['TOO_FEW_CHANGES']);
  });

  test('only those whose children may be listed twice are asked', async () => {
    const families = await askEach(site, 'affectedPeople', 'mayBeSameAs');
    const asked = MEMBERS.filter((name) =>
      families[name].some(({ mayBeSameAs }) => mayBeSameAs.length),
    );
    expect(asked).toEqual(['same-name-other-year', 'other-names', 'unnamed-twins']);
  });

  test('a member downloads all her children, and erasing her leaves none', async () => {
    const member = await site.as('other-names');
    const namesIn = (text) => ['Thomas', 'Tom', 'Eva'].filter((name) => text.includes(`"${name}"`));
    const { json } = await succeed(member, 'personalDataExport', { password: PASSWORD }, 'json');
    expect(namesIn(json)).toEqual(['Thomas', 'Tom', 'Eva']);

    await succeed(member, 'accountErase', { password: PASSWORD });
    const rows = Object.values(await rowsOf(site.app.db)).join();
    expect(namesIn(rows)).toEqual([]);
    expect(rows).not.toContain('other-names@');
  });
}
