import { DAY } from '../../platform/clock';
import { PASSWORD, signUpInput, succeed, withoutTokens } from '../../testing';
import { codeIn, createMailingSite } from '../../testing/mailing-site';

const site = createMailingSite();

const LIST = ['Name,Email,Language', 'Анна Иванова,anna@example.org,ru', 'Bo Lee,bo@example.org,'];
const tokenIn = (text) => /#token=(\S+)/.exec(text)[1];

let admin;
beforeEach(async () => {
  const { smtpUrl } = site.config;
  site.config.smtpUrl = undefined;
  admin = await site.signedInAs('ADMIN');
  site.config.smtpUrl = smtpUrl;
});

async function upload(lines, query = '?apply=true') {
  const body = new FormData();
  body.append('file', new Blob([lines.join('\n')]), 'list.csv');
  const { rows } = await (
    await admin.fetch(`/api/people/import${query}`, { method: 'POST', body })
  ).json();
  return rows.map(({ action }) => action);
}
const mailTo = async (email) =>
  (await site.takeMail()).find(({ recipient }) => recipient === email);
const invitees = async () =>
  (await admin.call('invitees', {}, 'nodes { id email name hasJoined }')).nodes;
const prefill = (token) =>
  site.visitor().call('signUpPrefill', { token }, 'email forename surname');
const signUp = (browser, changes) =>
  succeed(
    browser,
    'signUp',
    { input: signUpInput(changes) },
    'awaitsCode viewer { emailVerified }',
  );

test('a preview gives each row’s fate, and stores and sends nothing', async () => {
  const lines = [...LIST, 'Again,ANNA@example.org,', `Me,${admin.email},`, 'Nobody,,'];
  expect(await upload(lines, '')).toEqual(['invite', 'invite', 'unchanged', 'unchanged', 'reject']);
  expect([await invitees(), await site.takeMail()]).toEqual([[], []]);
});

test('every address in the row of someone who has left is spared, in any other row', async () => {
  const lines = ['Email,Status', 'a@example.org; b@example.org,unsubscribed', 'B@example.org,'];
  expect(await upload(lines, '')).toEqual(['reject', 'reject']);
});

test('each gets one invitation, in her language, which names no diagnosis and makes her nothing', async () => {
  const twice = await Promise.all([upload(LIST), upload(LIST)]);
  expect(twice.flat().sort()).toEqual(['invite', 'invite', 'unchanged', 'unchanged']);

  const mails = (await site.takeMail()).sort((a, b) => a.recipient.localeCompare(b.recipient));
  expect(mails.map(({ body }) => body.match(/\/\w\w\/signup/g))).toEqual([
    ['/ru/signup'],
    ['/en/signup', '/ru/signup', '/pt/signup'],
  ]);
  expect(
    JSON.stringify(mails.map(({ subject, body }) => withoutTokens(subject + body))),
  ).not.toMatch(/kcnv|retin|ретин|eye|глаз|olho|Анна/i);
  expect(
    await site.sql('SELECT email FROM accounts UNION SELECT email FROM newsletter_subscribers'),
  ).toEqual([{ email: admin.email }]);
});

test('the link fills in her form and proves her address, once, and she is welcomed', async () => {
  await upload(LIST);
  const email = 'anna@example.org';
  const invitation = tokenIn((await mailTo(email)).body);
  expect(await prefill(invitation)).toEqual({ email, forename: 'Анна', surname: 'Иванова' });

  const joined = await signUp(site.visitor({ language: 'ru' }), { email, invitation });

  expect(joined).toMatchObject({ awaitsCode: false, viewer: { emailVerified: true } });
  expect(await site.takeMail()).toMatchObject([{ recipient: email, subject: 'Добро пожаловать' }]);
  expect(await prefill(invitation)).toBeNull();
  expect((await signUp(site.visitor(), { email, invitation })).awaitsCode).toBe(true);
  expect((await invitees()).filter(({ hasJoined }) => hasJoined)).toMatchObject([{ email }]);
});

test('it proves no other address, and a link that is handed over proves none', async () => {
  await upload(LIST);
  const mailed = tokenIn((await mailTo('anna@example.org')).body);
  const input = { name: 'Cida Lima', language: 'pt' };
  const { link } = await succeed(admin, 'inviteeLinkCreate', { input }, 'link');

  for (const invitation of [mailed, tokenIn(link)]) {
    const browser = site.visitor();
    const { email } = signUpInput();
    expect((await signUp(browser, { email, invitation })).awaitsCode).toBe(true);
    await succeed(browser, 'signUpCodeVerify', { code: codeIn(await mailTo(email)) });
  }

  const joined = (await invitees()).filter(({ hasJoined }) => hasJoined);
  expect(joined.map(({ name }) => name).sort()).toEqual(['Cida Lima', 'Анна Иванова']);
});

test('she can remind once, and both links work', async () => {
  await upload(LIST);
  const first = tokenIn((await mailTo('anna@example.org')).body);
  expect(await admin.call('inviteesToRemind')).toBe(0);
  site.clock.advance(8 * DAY);
  const { id } = (await invitees()).find(({ email }) => email === 'anna@example.org');

  await succeed(admin, 'inviteesRemind', { id });
  const second = tokenIn((await mailTo('anna@example.org')).body);
  expect(await admin.problems('inviteesRemind', { id })).toEqual(['ALREADY_REMINDED']);
  for (const reminded of [1, 0])
    expect(await admin.call('inviteesRemind', {}, 'reminded')).toMatchObject({ reminded });

  for (const token of [first, second]) expect(await prefill(token)).not.toBeNull();
});

test('an unanswered invitation is forgotten after 60 days', async () => {
  await upload(LIST);
  const token = tokenIn((await mailTo('anna@example.org')).body);
  site.clock.advance(59 * DAY);
  await site.runJob('forget unanswered invitations');
  expect(await prefill(token)).not.toBeNull();

  site.clock.advance(DAY);
  expect(await prefill(token)).toBeNull();
  await site.runJob('forget unanswered invitations');
  expect(await site.sql('TABLE invitees')).toEqual([]);
});

test('her invitation is in her download, and goes with her account', async () => {
  await upload(LIST.slice(0, 2));
  const [member, email] = [site.visitor(), 'anna@example.org'];
  await signUp(member, { email, invitation: tokenIn((await mailTo(email)).body) });

  expect(
    (await succeed(member, 'personalDataExport', { password: PASSWORD }, 'json')).json,
  ).toContain('Анна Иванова');
  await succeed(member, 'accountErase', { password: PASSWORD });
  expect(await site.sql('TABLE invitees')).toEqual([]);
});
