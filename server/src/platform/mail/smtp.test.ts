import { MailServer } from '../../testing/mail-server';
import { readConfig } from '../config/config';
import { faultOf } from './faults';
import { requiringTls, smtpMailer } from './smtp';

const MAIL = { recipient: 'ana@example.org', subject: 'Hello', body: 'Hello' };
const WITHOUT_TLS = { disabledCommands: ['STARTTLS'], allowInsecureAuth: true };

let server;
const start = async (options) => (server = await new MailServer(options).start());
afterEach(async () => {
  await server?.stop();
  server = undefined;
});

async function send(url, settings = {}, mail = MAIL) {
  const mailer = smtpMailer(url, readConfig(settings));
  await mailer.send(mail).finally(() => mailer.close());
}

/** The URL as it would be made for a provider, but pointed back at our own server. */
function asIfRemote(query = '') {
  const remote = Object.assign(new URL(server.url + query), { hostname: 'mail.example.org' });
  return Object.assign(new URL(requiringTls(remote.href)), { hostname: '127.0.0.1' }).href;
}

describe('TLS', () => {
  test.each([
    ['smtp://localhost:25', false],
    ['smtp://127.0.0.53', false],
    ['smtp://[::1]:25', false],
    ['smtp://mail.example.org:587', true],
    ['smtp://127.0.0.1.example.org', true],
    ['smtp://localhost:x@relay', true],
    ['smtp://192.168.0.2', true],
  ])('for %s, is required: %s', (url, isRequired) => {
    expect(requiringTls(url).includes('requireTLS=true')).toBe(isRequired);
  });

  test.each(['', '&ignoreTLS=true', '&requireTLS=false', '&opportunisticTLS=true'])(
    'a provider with no STARTTLS gets neither password nor mail (%s)',
    async (query) => {
      await start(WITHOUT_TLS);
      await expect(send(asIfRemote(query))).rejects.toThrow('STARTTLS');
      expect([server.logins, server.asked]).toEqual([0, []]);
    },
  );

  test('one with STARTTLS gets both', async () => {
    await start();
    await send(asIfRemote());
    expect(server.received).toMatchObject([{ secure: true }]);
  });

  test('one whose certificate nobody vouches for gets neither', async () => {
    await start();
    await expect(send(server.url.split('?')[0])).rejects.toThrow(/self.signed/);
    expect(server.logins).toBe(0);
  });

  test('a relay on loopback needs none', async () => {
    await start(WITHOUT_TLS);
    await send(server.url);
    expect(server.received).toMatchObject([{ secure: false }]);
  });
});

test.each([
  ['https://families.example', 'families.example'],
  ['https://семьи.example', 'xn--e1agls1d.example'],
  ['http://192.0.2.1:4000', '[192.0.2.1]'],
  ['http://[2001:db8::1]', '[ipv6:2001:db8::1]'],
])('a site at %s greets as %s, and its Message-ID names only the sender', async (url, greeting) => {
  await start();
  const settings = { PUBLIC_URL: url, MAIL_FROM: 'News <news@neutral.example>' };
  await send(server.url, settings, { ...MAIL, id: 'abc' });
  expect(server.received).toMatchObject([{ greeting, messageId: '<abc@neutral.example>' }]);
});

describe('a refusal', () => {
  const REPLIES = [
    ['login', '535 5.7.8 Username and Password not accepted', 'LOGIN'],
    ['login', '454 4.7.0 Too many login attempts', 'LOGIN'],
    ['sender', '530 5.7.0 Authentication required', 'LOGIN'],
    ['sender', '550 5.1.0 Address rejected', 'SENDER'],
    ['recipient', '421 4.7.0 Try again later, closing connection', 'CONNECTION'],
    ['recipient', '550 Rejected', 'ADDRESS'],
    ['recipient', '550 Requested action not taken: mailbox unavailable', 'ADDRESS'],
    ['recipient', '550 5.1.1 <a@b.org>: User unknown in relay recipient table', 'ADDRESS'],
    ['recipient', '550 5.7.1 No such user!', 'ADDRESS'],
    ['recipient', '550 No mailbox relay@quota.example at sender.example', 'ADDRESS'],
    ['recipient', '556 5.1.10 Domain does not accept mail', 'ADDRESS'],
    ['recipient', '554 Recipient not found', 'ADDRESS'],
    ['recipient', '552 1 Requested mail action aborted, mailbox not found', 'ADDRESS'],
    ['recipient', '550 5.2.1 This account is disabled', 'ADDRESS'],
    ['recipient', '553 5.1.3 Bad recipient address syntax', 'ADDRESS'],
    ['recipient', '550 Пользователь не найден', 'ADDRESS'],
    ['recipient', '550 Mailbox unavailable: sender address is not allowed', 'PROVIDER'],
    ['content', '550 The from address does not exist', 'PROVIDER'],
    ['content', '550 Message was not accepted -- invalid mailbox', 'ADDRESS'],
    ['recipient', '554 5.7.1 <a@b.org>: Relay access denied', 'PROVIDER'],
    ['recipient', '550 relay not permitted', 'PROVIDER'],
    ['recipient', '553 sorry, that domain is not in my list of allowed rcpthosts', 'PROVIDER'],
    ['recipient', '550 5.1.0 <n@b.org>: Sender address rejected: User unknown', 'PROVIDER'],
    ['recipient', '550 SMTP AUTH is required for message submission', 'PROVIDER'],
    ['recipient', '550 5.4.5 Daily user sending limit exceeded', 'PROVIDER'],
    ['content', '454 Throttling failure: Daily message quota exceeded', 'PROVIDER'],
    ['content', '554 Message rejected: Email address is not verified', 'PROVIDER'],
    ['recipient', '450 4.2.0 Greylisted', 'BUSY'],
    ['recipient', '450 4.1.1 User unknown', 'BUSY'],
    ['recipient', '452 4.2.2 The account is over quota', 'BUSY'],
    ['recipient', '552 5.2.2 Mailbox full', 'MESSAGE'],
    ['recipient', '550 5.7.1 Rejected by policy', 'MESSAGE'],
    ['content', '550 5.7.1 Message looks like spam', 'MESSAGE'],
    ['content', '552 Message size exceeds the limit', 'MESSAGE'],
    ['content', '550 Rejected', 'MESSAGE'],
  ];

  test.each(REPLIES)('of the %s with "%s" is a fault of %s', async (stage, reply, fault) => {
    await start();
    server.refuses[stage] = () => reply;
    expect(await send(server.url).catch(faultOf)).toBe(fault);
  });

  test.each([
    ['greets with a refusal', { onConnect: (_session, done) => done(new Error('Go away')) }],
    ['hangs up on a mail', { onData: () => server.hangUp() }],
  ])('by a server that %s is a fault of the connection', async (_, options) => {
    await start(options);
    expect(await send(server.url).catch(faultOf)).toBe('CONNECTION');
    expect(server.logins).toBeLessThan(3);
  });
});
