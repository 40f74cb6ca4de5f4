import { DAY } from '../../../platform/clock';
import {
  addFamily,
  addPartner,
  createTestApp,
  leaveRegister,
  registerInput,
  succeed,
} from '../../../testing';

const site = createTestApp();
const COUNTS = 'takenOn families tables { name cells { category families } }';

let admin;
let partner;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
  partner = await addPartner(site, admin);
});

async function addFamilies(count, person = {}, form = {}) {
  const families = [];
  while (families.length < count) families.push(await addFamily(site, [person], form));
  return families;
}
const counts = () => partner.call('registerCounts', {}, COUNTS);
const renew = () => admin.problems('registerSnapshotTake');

test('a partner gets rounded tables, in which a small group is not named', async () => {
  expect(await counts()).toBeNull();
  await addFamilies(6, { firstVariant: 'c.339C>A' });
  await addFamilies(1, { country: 'IS', birthYear: 1971 });
  expect(await renew()).toEqual([]);

  const five = (name, category) => ({ name, cells: [{ category, families: 5 }] });
  expect(await counts()).toEqual({
    takenOn: site.clock.now().toISOString().slice(0, 10),
    families: 5,
    tables: [
      five('COUNTRY', 'BR'),
      five('BIRTH_DECADE', '2010'),
      five('GENETIC_CONFIRMATION', 'CONFIRMED'),
      five('CONTACT', 'AGREED'),
      five('VARIANT_TYPE', 'NONSENSE'),
    ],
  });
});

test('nothing that fewer than five families do changes what partners see', async () => {
  const [mover, leaver, erased] = await addFamilies(5);
  await renew();
  const before = await counts();
  site.clock.advance(DAY);

  const input = registerInput({ country: 'PT' });
  await succeed(mover, 'affectedPersonUpdate', { id: mover.people[0], input });
  await leaveRegister(leaver, leaver.people[0]);
  await site.sql('DELETE FROM accounts WHERE id = $1', erased.id);
  await addFamilies(4, { country: 'PT' });
  expect(await renew()).toEqual(['TOO_FEW_CHANGES']);
  expect(await counts()).toEqual(before);

  await addFamilies(1, { country: 'RU' });
  expect(await renew()).toEqual([]);
  expect((await counts()).tables[0].cells).toEqual([{ category: 'PT', families: 5 }]);
});

test('unconfirmed addresses, aliases of one inbox and those left out do not count', async () => {
  await addFamilies(2);
  await addFamilies(1, {}, { confirmed: false });
  for (const email of ['ana@example.org', 'ana+2@example.org']) await addFamilies(1, {}, { email });
  const [doubtful] = await addFamilies(2);
  await succeed(admin, 'registerFamilyLeaveOut', { id: doubtful.id, leftOut: true });
  expect(await renew()).toEqual(['TOO_FEW_CHANGES']);

  await succeed(admin, 'registerFamilyLeaveOut', { id: doubtful.id, leftOut: false });
  expect(await renew()).toEqual([]);
});

test('the job tries once a month', async () => {
  await site.runJob('count the register');
  await addFamilies(5);
  await site.runJob('count the register');
  expect(await counts()).toBeNull();

  site.clock.advance(31 * DAY);
  await site.runJob('count the register');
  expect(await counts()).toMatchObject({ families: 5 });
});

test('a key is kept only as a hash, and ends at once when revoked', async () => {
  await counts();
  const { nodes } = await admin.call('partnerKeys', {}, 'nodes { id ending lastUsedAt }');
  expect(nodes).toMatchObject([
    { ending: partner.key.slice(-4), lastUsedAt: site.clock.now().toISOString() },
  ]);
  const kept = [await site.sql('SELECT * FROM partner_keys'), site.logs];
  expect(JSON.stringify(kept)).not.toContain(partner.key);

  await succeed(admin, 'partnerKeyRevoke', { id: nodes[0].id });
  await expect(counts()).rejects.toThrow('UNAUTHENTICATED');
});

test('what a partner has just read is given neither to a visitor nor for a wrong key', async () => {
  await addFamilies(5);
  await renew();
  await counts();

  for (const headers of [{}, { authorization: `Bearer ${partner.key}x` }]) {
    const request = site.visitor({ headers }).call('registerCounts', {}, COUNTS);
    await expect(request).rejects.toThrow('UNAUTHENTICATED');
  }
});
