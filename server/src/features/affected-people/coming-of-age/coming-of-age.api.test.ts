import { DAY } from '../../../platform/clock';
import {
  addFamily,
  addPerson,
  addVisit,
  createTestApp,
  sendStudy,
  shareDiary,
  succeed,
} from '../../../testing';

const site = createTestApp();
const SHOWN = 'id relation name consents isOfAge';

let parent, child;
beforeEach(async () => {
  site.clock.time = Date.parse('2026-12-31T12:00:00Z');
  parent = await addFamily(site, [
    { name: 'Lia', birthYear: 2009, agreedToAcuity: true, firstVariant: 'c.339C>A' },
  ]);
  [child] = parent.people;
  await addVisit(parent, child);
});

const record = async (who) =>
  (await who.call('affectedPeople', {}, SHOWN)).find(({ id }) => id === child);
async function offer() {
  const { link } = await succeed(parent, 'handoverOffer', { personId: child }, 'link');
  return link.split('#token=')[1];
}

test('a parent’s consents end with the year before the eighteenth birthday, and she is told', async () => {
  await sendStudy(await site.signedInAs('ADMIN'), { asksForDiaries: true });
  await shareDiary(parent, child);
  await site.runJob('end consents at 18');
  expect((await record(parent)).consents).toHaveLength(3);
  await site.takeMail();

  site.clock.advance(DAY);
  for (let runs = 0; runs < 2; runs++) await site.runJob('end consents at 18');

  expect(await record(parent)).toMatchObject({ consents: [], isOfAge: true });
  expect(await site.count('diary_shares')).toBe(0);
  expect(
    await site.sql('SELECT purpose FROM consents WHERE NOT granted AND about = $1', child),
  ).toHaveLength(4);
  expect(await site.takeMail()).toMatchObject([
    { recipient: parent.email, subject: 'Something is waiting for you' },
  ]);
});

test('a guardian may put an adult in the register, but cannot share the diary', async () => {
  const guardian = await addFamily(site, [{ birthYear: 1999 }]);
  await site.runJob('end consents at 18');
  await sendStudy(await site.signedInAs('ADMIN'), { asksForDiaries: true });
  expect(await shareDiary(guardian, guardian.people[0])).toEqual(['ADULT_DECIDES']);
});

test('the link moves the record and the diary once, with no consent', async () => {
  expect(await parent.problems('handoverOffer', { personId: child })).toEqual(['NOT_OF_AGE']);
  site.clock.advance(DAY);
  const [replaced, token] = [await offer(), await offer()];
  const young = await site.signedInAs('USER', { userType: 'AFFECTED' });

  expect(await young.problems('handoverOffer', { personId: child })).toEqual(['NOT_FOUND']);
  expect(await young.problems('handoverAccept', { token: replaced })).toEqual(['INVALID_LINK']);
  expect(await parent.problems('handoverAccept', { token })).toEqual(['HANDOVER_TO_SELF']);
  await succeed(young, 'handoverAccept', { token });

  expect(await record(young)).toMatchObject({
    relation: 'SELF',
    name: null,
    consents: [],
    isOfAge: false,
  });
  expect(await young.call('diaries', {}, 'visits { date }')).toEqual([
    { visits: [{ date: '2024-03-15' }] },
  ]);
  expect(await record(parent)).toBeUndefined();
  expect(await parent.problems('handoverAccept', { token })).toEqual(['INVALID_LINK']);
});

test('a record that she already keeps of herself takes it in', async () => {
  site.clock.advance(DAY);
  const young = await site.signedInAs('USER', { userType: 'AFFECTED' });
  await addVisit(young, await addPerson(young, { relation: 'SELF', birthYear: 2009 }), {
    date: '2026',
  });
  await succeed(young, 'handoverAccept', { token: await offer() });

  expect(await young.call('diaries', {}, 'variants { readAs } visits { date }')).toEqual([
    { variants: [{ readAs: 'c.339C>A' }], visits: [{ date: '2024-03-15' }, { date: '2026' }] },
  ]);
});

test('an affected brother’s record does not', async () => {
  site.clock.advance(DAY);
  const brother = await site.signedInAs('USER', { userType: 'AFFECTED' });
  await addPerson(brother, { relation: 'SELF', birthYear: 2004 });
  expect(await brother.problems('handoverAccept', { token: await offer() })).toEqual([
    'HANDOVER_OTHER_PERSON',
  ]);
  expect((await record(parent)).consents).toHaveLength(3);
});

test('a link lasts two weeks', async () => {
  site.clock.advance(DAY);
  const token = await offer();
  site.clock.advance(14 * DAY);
  expect(await (await site.signedInAs()).problems('handoverAccept', { token })).toEqual([
    'INVALID_LINK',
  ]);
});
