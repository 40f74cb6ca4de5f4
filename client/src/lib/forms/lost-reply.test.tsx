import { screen, waitFor } from '@testing-library/react';
import { field, pageOf, renderApp, result, viewerAs } from '../../testing/render-app';

const LOST = () => Promise.reject(new TypeError('Failed to fetch'));
const json = (body, status) => async () => Response.json(body, { status });
const SAVED = json({ data: result() }, 200);
const refused = (status, code) => json({ errors: [{ message: '', extensions: { code } }] }, status);

/** Gives an operation these replies in turn, and returns the keys that it came with. */
function reply(operation, ...replies) {
  const [others, keys] = [globalThis.fetch, []];
  globalThis.fetch = (url, options) => {
    if (JSON.parse(options.body).operationName !== operation) return others(url, options);
    keys.push(new Headers(options.headers).get('Idempotency-Key'));
    return replies.shift()();
  };
  return keys;
}

const expectSummary = (text) =>
  waitFor(() => expect(screen.getByTestId('error-summary')).toHaveTextContent(text));

async function contactForm(language) {
  const app = await renderApp(`/${language}/contact`);
  await screen.findByTestId('contact-form');
  await app.fill({ name: 'Ana', email: 'ana@example.org', message: 'Hello' });
  return app;
}

it.each([
  ['en', 'We do not know whether it went through', LOST],
  ['ru', 'Мы не знаем', async () => new Response('<h1>Bad Gateway</h1>', { status: 502 })],
  ['pt', 'Não sabemos', async () => new Response('{"data":{"res', { status: 200 })],
])('says in %s that the outcome is unknown, and retries with its key', async (lang, said, lost) => {
  const { press } = await contactForm(lang);
  const keys = reply('ContactMessageSend', lost, SAVED);

  await press('submit');
  await expectSummary(said);
  expect(screen.getByTestId('toast-error')).toHaveTextContent(said);
  await press('submit');

  await screen.findByTestId('sent');
  expect(keys).toEqual([expect.any(String), keys[0]]);
});

it('says that it failed when the site says so', async () => {
  const { press } = await contactForm('en');
  reply('ContactMessageSend', refused(200, 'INTERNAL_SERVER_ERROR'));

  await press('submit');

  await expectSummary('Failed to send your message');
});

it('tells her who edits after a lost reply that the first arrived, and asks before a second', async () => {
  const { fill, press } = await contactForm('en');
  const keys = reply('ContactMessageSend', LOST, refused(422, 'IDEMPOTENCY_KEY_REUSED'), SAVED);
  await press('submit');
  await expectSummary('We do not know');

  await fill({ message: 'Hello again' });
  await press('submit');
  await expectSummary('Your earlier attempt did go through');
  expect(field('message')).toHaveValue('Hello again');
  await press('submit');
  await screen.findByText('Send this as well?');
  expect(keys).toEqual([keys[0], keys[0]]);

  await press('confirm-yes');
  await screen.findByTestId('sent');
  expect(keys[2]).not.toBe(keys[0]);
});

it('does not call a dialog unsaved after a lost reply, and keeps the key when it is reopened', async () => {
  const { fill, press } = await renderApp('/en/admin/resources', {
    viewer: viewerAs('ADMIN'),
    answers: { ResourceAdmin: { allResources: pageOf([]) } },
  });
  const keys = reply('ResourceCreate', LOST, SAVED);
  async function add() {
    await press('add');
    await fill({ title: 'Leaflet', description: 'For schools' });
    await press('submit');
  }
  await add();
  await expectSummary('We do not know');

  await press('cancel');
  await screen.findByText(/may already have been saved/);
  await press('confirm-yes');
  await waitFor(() => expect(screen.queryByTestId('dialog')).toBeNull());
  await add();

  await screen.findByText('Resource created successfully');
  expect(keys).toEqual([expect.any(String), keys[0]]);
});

it('does not say “still logged in” of a lost log-out, which needs no key', async () => {
  const { press } = await renderApp('/en/dashboard', { viewer: viewerAs('USER') });
  const keys = reply('LogOut', LOST);

  await press('logout');

  await screen.findByText('We do not know whether it went through');
  expect(keys).toEqual([null]);
});
