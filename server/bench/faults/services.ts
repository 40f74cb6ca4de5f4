import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { ask } from '../../src/testing/chat';
import { signUpInput, succeed } from '../../src/testing/factories';
import { MailServer } from '../../src/testing/mail-server';
import { SiteProcess } from '../../src/testing/site-process';
import { until } from '../../src/testing/until';
import { stopwatch } from './stopwatch';

const MEMBERS = 5;

export async function mailServerDown(settings) {
  const mail = await new MailServer().start();
  const site = await new SiteProcess({ ...settings, SMTP_URL: mail.url }).start();
  await mail.stop();

  const addresses = [];
  while (addresses.length < MEMBERS) {
    const input = signUpInput();
    await succeed(site.visitor(), 'signUp', { input });
    addresses.push(input.email);
  }
  await until(() => site.output.stderr.includes('will be retried'));
  await site.stop();
  await site.start();
  await mail.start();

  const elapsed = stopwatch();
  await until(() => addresses.every((address) => mail.recipients.includes(address)));
  const waited = elapsed();
  await mail.stop();
  return `${MEMBERS} sign-ups were accepted. Their mail outlived a restart of the site, and arrived ${waited} after the server was back.`;
}

export async function modelServerDown(settings) {
  const ways = {
    'hangs up': (request) => request.socket.destroy(),
    'answers 500': (_request, response) => response.writeHead(500).end(),
    'stays silent past a 2 s timeout': () => {},
  };
  const times = [];
  for (const [way, respond] of Object.entries(ways)) {
    const model = createServer(respond).listen(0, '127.0.0.1');
    let wasAsked = false;
    await once(
      model.once('request', () => (wasAsked = true)),
      'listening',
    );
    const site = await new SiteProcess({
      ...settings,
      ASSISTANT_BASE_URL: `http://127.0.0.1:${model.address().port}/v1`,
      ASSISTANT_TIMEOUT_SECONDS: '2',
    }).start();

    const elapsed = stopwatch();
    const { kind, sources } = await ask(site.visitor(), 'How is it inherited?');
    times.push(`${elapsed()} when it ${way}`);
    assert(wasAsked && kind === 'answer' && sources.length > 0);
    await site.stop();
    model.close().closeAllConnections();
  }
  return `The assistant answered from the knowledge base, in ${times.join(', ')}.`;
}
