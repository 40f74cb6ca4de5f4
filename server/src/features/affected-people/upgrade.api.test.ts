// Rows as release 0.1.0 stored them, read through today's API.
import { randomUUID } from 'node:crypto';
import { migrate } from '../../platform/db/data-source';
import { createTestApp, PASSWORD, succeed } from '../../testing';
import { openEmptySite } from '../../testing/backups';
import { Browser } from '../../testing/browser';

const site = createTestApp();

const LAST_RELEASED = 1798000009000;
const on = (day) => new Date(Date.UTC(2026, 0, day));

async function releasedSite() {
  const copy = await openEmptySite(site);
  const { db } = copy.app;
  const released = db.dataSource.migrations
    .map(({ constructor }) => constructor.name)
    .filter((name) => Number(name.slice(-13)) <= LAST_RELEASED);
  await db.transaction((transaction) => migrate(transaction, released));
  await site.signedInAs();
  const [{ password_hash }] = await site.sql('SELECT password_hash FROM accounts');

  async function insert(table, values) {
    const row = { id: randomUUID(), created_at: on(1), ...values };
    const places = Object.keys(row).map((_, index) => `$${index + 1}`);
    await db.query(
      `INSERT INTO ${table} (${Object.keys(row)}) VALUES (${places})`,
      Object.values(row),
    );
    return row.id;
  }
  const consent = (email, purpose, about, granted, created_at) =>
    insert('consents', {
      ...{ email, purpose, about, granted, created_at },
      ...{ wording: 'I agree', text_version: '1', language: 'en' },
    });

  async function addMember(email, profileChild, registered) {
    const id = await insert('accounts', {
      email,
      password_hash,
      language: 'en',
      email_verified: true,
    });
    await insert('profiles', {
      ...{ id, user_type: profileChild ? 'PARENT' : 'AFFECTED', title: 'MS', forename: 'Ana' },
      ...{ surname: 'Lima', country: 'BR', city: 'Recife', phone_country_code: '+55' },
      ...{ receive_newsletter: false, agreed_to_terms: true, agreed_to_disclaimer: true },
      ...{ child_name: profileChild?.[0], year_of_birth: profileChild?.[1] },
    });
    for (const [index, [nickname, birth_year, more]] of registered.entries()) {
      const person = await insert('register_entries', {
        ...{ account_id: id, created_at: on(2 + index), updated_at: on(9), version: 3 },
        ...{ relation: 'CHILD', nickname, birth_year, country: 'BR', variants: '[]' },
        ...{ genetically_confirmed: 'YES', agreed_to_contact: false, ...more },
      });
      await consent(email, 'STUDY_REGISTER', person, true, on(2 + index));
    }
    return id;
  }

  async function upgrade() {
    await db.transaction((transaction) => migrate(transaction));
    await copy.app.serve();
    return async (email) => {
      const browser = new Browser(copy);
      await succeed(browser, 'logIn', { input: { email, password: PASSWORD } });
      return browser;
    };
  }
  return { db, insert, consent, addMember, upgrade };
}

/** The child in the profile, those in the register, and the records that she then has. */
const FAMILIES = {
  'profile only': [['Bia', 2018], [], ['Bia 2018 profile']],
  'register only': [
    null,
    [
      [null, 1990, { relation: 'SELF' }],
      ['Lia', 2018],
    ],
    ['SELF 1990 register', 'Lia 2018 register'],
  ],
  'same name and year': [['Саша', 2018], [['саша', 2018]], ['Саша 2018 profile register']],
  'same name, another year': [
    ['Bia', 2018],
    [['Bia', 2019]],
    ['Bia 2018 profile asked', 'Bia 2019 register'],
  ],
  'another name, same year': [
    ['Beatriz', 2018],
    [['Bia', 2018]],
    ['Beatriz 2018 profile asked', 'Bia 2018 register'],
  ],
  'no name in the register': [
    ['Bia', 2018],
    [[null, 2018]],
    ['Bia 2018 profile asked', 'CHILD 2018 register'],
  ],
  twins: [
    ['Lia', 2018],
    [
      ['Bia', 2018],
      ['Lia', 2018],
    ],
    ['Bia 2018 register', 'Lia 2018 profile register'],
  ],
  'twins with no names': [
    ['Lia', 2018],
    [
      [null, 2018],
      [null, 2018],
    ],
    ['Lia 2018 profile asked', 'CHILD 2018 register', 'CHILD 2018 register asked'],
  ],
  'sent twice': [
    ['Lulu', 2017],
    [
      ['Lulu', 2017],
      ['Lulu', 2017],
    ],
    ['Lulu 2017 profile register', 'Lulu 2017 register asked'],
  ],
  several: [
    ['Caio', 2021],
    [
      ['Bia', 2012],
      [null, 2015],
      [null, 2021, { relation: 'SELF' }],
    ],
    ['Bia 2012 register', 'CHILD 2015 register', 'Caio 2021 profile', 'SELF 2021 register'],
  ],
};

const summaryOf = ({ name, relation, birthYear, inProfile, consents, mayBeSameAs }) =>
  [
    `${name ?? relation} ${birthYear}`,
    inProfile && 'profile',
    consents.includes('STUDY_REGISTER') && 'register',
    mayBeSameAs.length > 0 && 'asked',
  ]
    .filter(Boolean)
    .join(' ');

test('every child is kept, and two become one only if name and year are the same', async () => {
  const { addMember, upgrade } = await releasedSite();
  const cases = Object.entries(FAMILIES).map(([title, family], index) => [
    title,
    `m${index}@example.org`,
    ...family,
  ]);
  for (const [, email, profileChild, registered] of cases)
    await addMember(email, profileChild, registered);
  const variants = [{ input: '339 C>A', readAs: 'c.339C>A', homozygous: true }];
  await addMember(
    'full@example.org',
    ['Bia', 2018],
    [
      [
        'Bia',
        2018,
        {
          ...{ country: 'PT', genetically_confirmed: 'UNSURE', agreed_to_contact: true },
          ...{
            first_variant: '339 C>A',
            second_variant: 'the same',
            variants: JSON.stringify(variants),
          },
        },
      ],
    ],
  );

  const logIn = await upgrade();

  for (const [title, email, profileChild, , expected] of cases) {
    const member = await logIn(email);
    const selection = 'name relation birthYear inProfile consents mayBeSameAs';
    const people = await member.call('affectedPeople', {}, selection);
    const { profile } = await member.call('viewer', {}, 'profile { childName yearOfBirth }');
    expect([title, people.map(summaryOf), Object.values(profile)]).toEqual([
      title,
      expected,
      profileChild ?? [null, null],
    ]);
  }
  const member = await logIn('full@example.org');
  const details = `country geneticallyConfirmed firstVariant secondVariant consents
    variants { input readAs homozygous }`;
  expect(await member.call('affectedPeople', {}, details)).toEqual([
    {
      ...{ country: 'PT', geneticallyConfirmed: 'UNSURE', variants },
      ...{ firstVariant: '339 C>A', secondVariant: 'the same' },
      consents: ['STUDY_REGISTER', 'STUDY_CONTACT'],
    },
  ]);
  expect(await member.call('consents', {}, 'aboutName')).toEqual([{ aboutName: 'Bia, 2018' }]);
}, 120_000);

test('a yes is kept, unless its only child was withdrawn; waiting mail joins its study', async () => {
  const { db, insert, consent, addMember, upgrade } = await releasedSite();
  const study = await insert('studies', {
    ...{ updated_at: on(1), version: 1, organiser: 'Clinic', countries: [], born_to: 2015 },
    ...{ confirmed_only: false, closed: false, sent_at: on(10) },
    texts: JSON.stringify([{ language: 'en', title: 'Retina study', body: 'Words' }]),
  });
  for (const [email, birthYear] of [
    ['stands@example.org', 2015],
    ['outlived@example.org', 2021],
  ]) {
    const account_id = await addMember(email, null, [['Lia', birthYear]]);
    await insert('study_invitations', {
      ...{ study_id: study, account_id, created_at: on(10) },
      ...{ answer: 'INTERESTED', answered_at: on(11) },
    });
    await consent(email, 'STUDY_INTRODUCTION', study, true, on(11));
    await consent(email, 'STUDY_REGISTER', randomUUID(), false, on(12));
  }
  await insert('outbox', {
    ...{ created_at: on(10), recipient: 'stands@example.org', subject: 'An invitation' },
    ...{ body: 'https://example.org/en/invitations', attempts: 9, expires_at: on(300) },
  });

  const logIn = await upgrade();

  const [stands, outlived] = [
    await logIn('stands@example.org'),
    await logIn('outlived@example.org'),
  ];
  expect(await stands.call('studyInvitations', {}, 'answer')).toEqual([{ answer: 'INTERESTED' }]);
  expect(await outlived.call('studyInvitations', {}, 'answer')).toEqual([{ answer: null }]);
  expect(await outlived.call('consents', {}, 'granted aboutName')).toEqual([
    { granted: false, aboutName: 'Retina study (Clinic)' },
    { granted: false, aboutName: 'Person 1, whose record you deleted' },
    { granted: true, aboutName: 'Retina study (Clinic)' },
    { granted: true, aboutName: 'Lia, 2021' },
  ]);
  expect(await db.query('SELECT mailing_id FROM outbox')).toEqual([{ mailing_id: study }]);
}, 120_000);
