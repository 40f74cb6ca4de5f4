import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { deleteWrittenMail, folderMailer } from './mail-folder';

const dataDir = mkdtempSync(join(tmpdir(), 'kcnv2-mail-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

test('with no SMTP, mail is written to a file, and the log says where', async () => {
  const log = { info: jest.fn() };
  const mail = { recipient: 'ana@example.org', subject: 'Смена пароля', body: 'Ссылка' };

  await folderMailer(dataDir, log).send(mail);

  const [{ file }] = log.info.mock.calls[0];
  expect(dirname(file)).toBe(join(dataDir, 'mail'));
  expect(readFileSync(file, 'utf8')).toBe('To: ana@example.org\nSubject: Смена пароля\n\nСсылка\n');
});

test('an erasure deletes her account’s mail, and the rest of an address’s only if she proved it', async () => {
  const folder = join(dataDir, 'another site');
  const { send } = folderMailer(folder, { info: jest.fn() });
  const [id, recipient] = [crypto.randomUUID(), 'ana@example.org'];
  const left = () => readdirSync(join(folder, 'mail')).length;
  await send({ recipient, subject: 'Your code', body: '123456', accountId: id });
  await send({ recipient, subject: 'Confirm your subscription', body: 'A link' });
  await send({ recipient: 'olga@example.org', subject: 'News', body: 'Hello' });

  await deleteWrittenMail(folder, { id, provedEmail: null });
  expect(left()).toBe(2);
  await deleteWrittenMail(folder, { id, provedEmail: recipient });
  expect(left()).toBe(1);
});
