import english from '@locales/en.json';
import russian from '@locales/ru.json';
import { namedIn } from '../../build/message-parts';

let sources, loadMessages, messagesOf, withMessages;
beforeAll(async () => {
  sources = (await import('virtual:messages')).default;
});
beforeEach(async () => {
  jest.resetModules();
  jest.doMock('virtual:messages', () => sources);
  ({ loadMessages, messagesOf, withMessages } = await import('./messages'));
});
afterEach(() => jest.restoreAllMocks());

const code = () => Promise.resolve('code');

test.each([
  ["t(isOpen ? 'common.showLess' : other)", 'common.showLess'],
  ['<Form failure="contact.failed" />', 'contact.failed'],
  ['t(`display.theme.${name}`)', 'display.theme.dark'],
  ['t(`${slug}.title`)', 'privacy.title'],
  ["t(`a.${isOne ? 'b.c' : 'd'}.e`)", 'a.b.c.e'],
])('%s names %s', (source, id) => {
  expect(namedIn(source)(id)).toBe(true);
  expect(namedIn(source)('nav.menu')).toBe(false);
});

test('a first visit has nothing of the chat, the members, the admin or the mail', async () => {
  await loadMessages('en');

  expect(messagesOf('en')['home.hero.title']).toBe(english['home.hero.title']);
  for (const id of ['chat.subtitle', 'register.add', 'backup.byAdmin', 'mail.emailCode.subject']) {
    expect(english).toHaveProperty([id]);
    expect(messagesOf('en')).not.toHaveProperty([id]);
  }
});

test('an admin has every message, in a language that she turns to later too', async () => {
  await loadMessages('en');
  await withMessages('pages', withMessages('admin', code()));
  await loadMessages('ru');

  expect(messagesOf('en')).toEqual(english);
  expect(messagesOf('ru')).toEqual(russian);
});

test('a new page and a new language may be asked for at once', async () => {
  await Promise.all([withMessages('pages', code()), loadMessages('ru')]);

  expect(messagesOf('ru')['register.add']).toBe(russian['register.add']);
});

test('code is not run without its messages', async () => {
  await loadMessages('en');
  jest.spyOn(sources, 'chat-en').mockRejectedValue(new Error('offline'));

  await expect(withMessages('chat', code())).rejects.toThrow('offline');
  await expect(loadMessages('en')).resolves.toBeUndefined();
});

test('a language that could not be fetched does not hold up the one in use', async () => {
  await loadMessages('en');
  for (const name of ['landing-ru', 'pages-ru']) {
    jest.spyOn(sources, name).mockRejectedValue(new Error('offline'));
  }

  await expect(loadMessages('ru')).rejects.toThrow('offline');
  expect(await withMessages('pages', code())).toBe('code');
});
