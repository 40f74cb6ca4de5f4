// Asks every query for every field, as each role, and looks for what only one family may know.
import { getNamedType, isEnumType, isLeafType, isRequiredArgument } from 'graphql';
import {
  addCard,
  addFamily,
  addVisit,
  createTestApp,
  operationsOf,
  sendStudy,
  shareDiary,
  succeed,
} from '../src/testing';
import { sampleOf } from './sample-input';

const site = createTestApp();

function selectionOf(type, depth = 0) {
  const fields = Object.values(type.getFields()).filter(
    ({ args }) => !args.some(isRequiredArgument),
  );
  return fields
    .map(({ name, type: wrapped }) => {
      const inner = getNamedType(wrapped);
      if (isLeafType(inner) || isEnumType(inner)) return name;
      return depth < 3 ? `${name} { __typename ${selectionOf(inner, depth + 1)} }` : '';
    })
    .join(' ');
}

/** By query, all that it answered, whichever of these ids it was given. */
async function everythingSeenBy(browser, ids) {
  const seen = {};
  for (const { kind, name, args, type } of operationsOf(site.app.schema)) {
    if (kind !== 'query') continue;
    const required = args.filter(isRequiredArgument);
    const isId = (arg) => getNamedType(arg.type).name === 'ID';
    const selection = isLeafType(getNamedType(type)) ? '' : selectionOf(getNamedType(type));
    seen[name] = '';
    for (const id of required.some(isId) ? ids : [null]) {
      const given = Object.fromEntries(
        required.map((arg) => [arg.name, isId(arg) ? id : sampleOf(arg.type)]),
      );
      const { data, errors } = await browser.attempt(name, given, selection);
      expect([name, errors?.[0].extensions.code]).not.toEqual([name, 'GRAPHQL_VALIDATION_FAILED']);
      seen[name] += JSON.stringify(data);
    }
  }
  return seen;
}

const showing = (seen, secret) => Object.keys(seen).filter((name) => seen[name].includes(secret));

test('no query shows a diary or a conversation to any role, or more than a card to another family', async () => {
  const admin = await site.signedInAs('ADMIN');
  const form = { surname: 'Tupinambá', city: 'Xique-Xique', childName: 'Jandaia' };
  const family = await addFamily(site, [{ firstVariant: 'c.8_11del' }], form);
  const [person] = family.people;
  const visit = await addVisit(family, person, {
    clinic: 'Goiabada',
    notes: 'Berimbau',
    rightEye: '0,137',
  });
  const study = await sendStudy(admin, { asksForDiaries: true });
  await shareDiary(family, person);
  const [friend, stranger] = [await addFamily(site, []), await addFamily(site, [])];
  await site.sql('UPDATE accounts SET email_confirmed_at = now()');
  for (const member of [friend, stranger, admin]) await addCard(member, admin);
  await addCard(family, admin, { name: 'Sabiá' });
  const { conversationId } = await succeed(
    family,
    'conversationRequest',
    { cardId: friend.cardId, note: 'Tapioca' },
    'conversationId',
  );
  await succeed(friend, 'conversationAnswer', { id: conversationId, accepts: true });

  const ids = [family.id, family.cardId, person, visit, study, conversationId];
  const diary = ['Goiabada', 'Berimbau', '0,137'];
  const identity = [...Object.values(form), family.email, family.id, person, 'c.8_11del'];
  const found = async (browser, secrets) => {
    const seen = await everythingSeenBy(browser, ids);
    return Object.fromEntries(
      secrets
        .map((secret) => [secret, showing(seen, secret)])
        .filter(([, where]) => where.length > 0),
    );
  };
  const all = [...diary, ...identity, 'Tapioca', 'Sabiá'];

  expect(await found(family, diary)).toEqual(
    Object.fromEntries(diary.map((secret) => [secret, ['diaries']])),
  );
  for (const outsider of [
    site.visitor(),
    await site.signedInAs(),
    await site.signedInAs('MODERATOR'),
  ])
    expect(await found(outsider, all)).toEqual({});
  expect(await found(stranger, all)).toEqual({ Sabiá: ['cards'] });
  expect(await found(friend, [...diary, ...identity, 'Tapioca'])).toEqual({
    Tapioca: ['conversationMessages'],
  });
  expect(await found(admin, [...diary, 'Tapioca'])).toEqual({});
}, 120_000);
