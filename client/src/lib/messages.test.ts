import { en, ru } from '../testing/messages';

let files, loadMessages, messagesOf, withMessages;
beforeEach(async () => {
  jest.resetModules();
  files = (await import('../ui/messages.generated')).MESSAGE_FILES;
  ({ loadMessages, messagesOf, withMessages } = await import('./messages'));
});

const code = () => Promise.resolve('code');
const cutOff = (file, language) =>
  jest.spyOn(files[file], language).mockRejectedValue(new Error('offline'));

test('a first visit has nothing of the chat, the members or the admin', async () => {
  await loadMessages('en');

  expect(messagesOf('en')).toHaveProperty(['nav.menu'], en['nav.menu']);
  for (const id of ['home.hero.join', 'chat.welcome', 'login.submit', 'backup.byAdmin']) {
    expect(en).toHaveProperty([id]);
    expect(messagesOf('en')).not.toHaveProperty([id]);
  }
});

test('no page can bring the mail', async () => {
  await Promise.all([loadMessages('en'), withMessages(Object.keys(files), code())]);
  const mailIn = (messages) => Object.keys(messages).filter((id) => id.startsWith('mail.'));

  expect(mailIn(en)).not.toEqual([]);
  expect(mailIn(messagesOf('en'))).toEqual([]);
});

test('a language that she turns to later has what the first had', async () => {
  await loadMessages('en');
  await withMessages(['backup'], code());
  await loadMessages('ru');

  expect(messagesOf('ru')['backup.byAdmin']).toBe(ru['backup.byAdmin']);
  expect(Object.keys(messagesOf('ru')).sort()).toEqual(Object.keys(messagesOf('en')).sort());
});

test('a new page and a new language may be asked for at once', async () => {
  await Promise.all([withMessages(['account'], code()), loadMessages('ru')]);

  expect(messagesOf('ru')['login.submit']).toBe(ru['login.submit']);
});

test('code is not run without its messages', async () => {
  await loadMessages('en');
  cutOff('chat', 'en');

  await expect(withMessages(['chat'], code())).rejects.toThrow('offline');
  await expect(loadMessages('en')).resolves.toBeUndefined();
});

test('a language that came only in part does not hold up or replace the one in use', async () => {
  await loadMessages('en');
  cutOff('shell', 'ru');
  cutOff('account', 'ru');

  await expect(loadMessages('ru')).rejects.toThrow('offline');
  expect(await withMessages(['account'], code())).toBe('code');
  expect(messagesOf('ru')['nav.login']).toBe(en['nav.login']);
});
