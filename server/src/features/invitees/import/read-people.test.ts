import iconv from 'iconv-lite';
import { readPeople } from './read-people';

const read = async (...lines) => (await readPeople(Buffer.from(lines.join('\n')))).people;
const refusalOf = (text) => readPeople(Buffer.from(text)).catch((error) => error.say('en'));

test.each([
  ['Name,E-mail address,Language', 'Ann Lee,ANN@example.org,English', 'Ann', 'Lee', 'en'],
  ["Parent's name\tEmail (main)\tCountry", 'Ann Lee\tann@example.org\tUSA', 'Ann', 'Lee', 'en'],
  ['ФИО;Эл. почта;Язык', 'Иванова Анна Петровна;ann@example.org;русский', 'Анна', 'Иванова', 'ru'],
  ['Имя мамы;Имя ребёнка;Е-мейл;Страна', 'Анна;Петя;ann@example.org;Россия', 'Анна', null, 'ru'],
  ['Фамилия;Имя;Электронная почта', 'Иванова;Анна;ann@example.org', 'Анна', 'Иванова', null],
  [
    'Nome da criança;Nome do responsável;E-mail;Idioma',
    'Bia;Ana de Souza;ann@example.org;Português (Brasil)',
    'Ana',
    'de Souza',
    'pt',
  ],
  [
    'Nome;Sobrenome;Endereço de e-mail;País',
    'Ana;Souza;ann@example.org;Brasil',
    'Ana',
    'Souza',
    'pt',
  ],
  ['Name (child),Email,Language,Country', 'Bia,ann@example.org,Spanish,Brazil', null, null, null],
  [
    'Email Address,First Name,Last Name,MEMBER_RATING,OPTIN_TIME,CC',
    'ann@example.org,Ana,Souza,2,2024-01-01,br',
    'Ana',
    'Souza',
    'pt',
  ],
  [
    'First Name,Middle Name,Last Name,E-mail 1 - Label,E-mail 1 - Value',
    'Ann,,Lee,* Home,ann@example.org ::: lee@example.org',
    'Ann',
    'Lee',
    null,
  ],
  [
    'Name,Given Name,Family Name,E-mail 1 - Type,E-mail 1 - Value,E-mail 2 - Value',
    'Ann Lee,Ann,Lee,*,,ann@example.org',
    'Ann',
    'Lee',
    null,
  ],
])('%s', async (headings, row, forename, surname, language) => {
  const [person] = await read('Our families', '', headings, row);
  expect(person).toMatchObject({
    line: 4,
    email: 'ann@example.org',
    language,
    prefill: { forename, surname },
  });
  expect(person.refusal).toBeUndefined();
});

test.each([
  ' Ann@Example.org. ',
  'mailto:ann@example.org',
  'Ann Lee <ann@example.org>',
  'ann@example.org (mother)',
  'ann@example.org / bob@example.org',
  'ann@example.org e bob@example.org',
  'ann@example.org bob@example.org',
])('the address in "%s" is read', async (cell) => {
  const [person] = await read('Email,Name', `${cell},Ann`);
  expect(person).toMatchObject({
    email: 'ann@example.org',
    otherAddresses: cell.includes('bob') ? ['bob@example.org'] : [],
  });
});

test.each([
  ['ann lee@example.org', 'badAddress'],
  ['ann@example', 'badAddress'],
  ['аnn@example.org', 'badAddress'],
  ['do not write: ann@example.org', 'badAddress'],
  ['ann@example.org (do not contact)', 'badAddress'],
  ['ann@gmial.com', 'mistypedDomain'],
  ['ann@gmail.con', 'mistypedDomain'],
  ['', 'onlyPhone'],
])('"%s" is not written to', async (cell, id) => {
  expect(await read('Email,Phone', `${cell},555 0100`)).toMatchObject([
    { email: null, refusal: { id } },
  ]);
});

test.each([
  ['Email Address,UNSUB_TIME', '2024-01-01 10:00:00'],
  ['Email Address,CLEAN_TIME', '2024-01-01 10:00:00'],
  ['Email,Status', 'Unsubscribed'],
  ['Email,Unsubscribed', 'yes'],
  ['Email,Do not contact', 'x'],
  ['Email,Opt-out?', '✓'],
  ['Почта,Не писать', 'да'],
  ['E-mail,Não contatar', 'sim'],
  ['Email,Status,Subscription status', 'Active,Unsubscribed'],
])('someone who has left is not either: %s', async (headings, cell) => {
  expect(await read(headings, `ann@example.org,${cell}`)).toMatchObject([
    { refusal: { id: 'unsubscribed' } },
  ]);
});

test.each([
  ['Unsubscribed', 'No', undefined],
  ['Do not contact', '-', undefined],
  ['OK to email?', 'Y', undefined],
  ['OK to email?', '✓', undefined],
  ['OK to email?', '✗', 'status'],
  ['OK to email?', 'no', 'status'],
  ['Согласие на рассылку', 'нет', 'status'],
])('"%s: %s" is heeded', async (heading, cell, id) => {
  const [person] = await read(`Email,${heading}`, `ann@example.org,${cell}`);
  expect(person.refusal?.id).toBe(id);
});

test.each(['win1251', 'utf16'])('a sheet saved as %s reads like a clean one', async (encoding) => {
  const text = 'Имя;Почта;Язык\r\nАнна Иванова;ann@example.org;русский\r\n';
  expect(await readPeople(iconv.encode(text, encoding))).toEqual(
    await readPeople(Buffer.from(text)),
  );
});

test('a file that cannot be used says why', async () => {
  expect(await refusalOf('ann@example.org\nbob@example.org')).toMatch(
    /Add a first row of headings/,
  );
  expect(await refusalOf('Email\n')).toMatch(/nobody under them/);
  expect(await refusalOf(`Email\n${'a@example.org\n'.repeat(2001)}`)).toMatch(/2,?000/);
});

test.each([
  ['Name,Email (doctor),Email', 'Ann,doctor@example.org,ann@example.org', 'Ann'],
  ['Name,Email (old),Email (new)', 'Ann,old@example.org,ann@example.org', 'Ann'],
  ['Name (father),Email (father),Name (mother),Email (mother)', 'Bob,,Ann,ann@example.org', 'Ann'],
  ['Mum,Mum email,Dad email', 'Eve,,ann@example.org', null],
  [
    'First name,Last name,Parent name,Email address of parent',
    'Tim,Lee,Ann Lee,ann@example.org',
    'Ann Lee',
  ],
  ['Имя;Фамилия;ФИО родителя;Почта', 'Петя;Ли;Ли Анна;ann@example.org', 'Ли Анна'],
  ['Name,Age,Parents,Email', 'Tim Lee,6,Ann Lee,ann@example.org', 'Ann Lee'],
  ['Name,Age,Parent email', 'Tim Lee,6,ann@example.org', null],
  ['Имя;Родители;Почта', 'Петя;Анна;ann@example.org', 'Анна'],
  ['Nome;Pais;E-mail', 'Bia;Ana;ann@example.org', 'Ana'],
  ['Nome;Pais;E-mail', 'Ana;Brasil;ann@example.org', 'Ana'],
  ['Parent/Guardian Name,Parent/Guardian Email', 'Ann,ann@example.org', 'Ann'],
  ['Ваше имя;Ваш e-mail', 'Анна;ann@example.org', 'Анна'],
  ['Seu nome;Seu e-mail', 'Ana;ann@example.org', 'Ana'],
  ["Mother,Mother's email,Father,Father's email", 'Fay,-,Gus,ann@example.org', 'Gus'],
  ["Mother,Mother's email,Father,Father's email", 'Fay,n/a,Gus,ann@example.org', 'Gus'],
  ['Name,Surname,Email', 'Liliana,Li,ann@example.org', 'Liliana Li'],
])('under %s, the address and the name are the same adult’s', async (headings, row, name) => {
  expect(await read(headings, row)).toMatchObject([
    { email: 'ann@example.org', name, refusal: undefined },
  ]);
});

test.each(['do not contact', 'deceased', 'не писать'])(
  'nobody whose status is "%s" is invited',
  async (status) => {
    const people = await read(
      'Email,Status',
      `a@example.org,${status}`,
      'b@example.org,Subscribed',
    );
    expect(people.map(({ refusal }) => refusal?.id)).toEqual(['status', undefined]);
  },
);

test.each(['no English', 'não fala inglês', 'habla en español', 'английский не знает'])(
  '"%s" names no language',
  async (said) => {
    expect(await read('Email,Language', `a@example.org,${said}`)).toMatchObject([
      { language: null },
    ]);
  },
);
