import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { folderMailer } from './mailer';

const dataDir = mkdtempSync(join(tmpdir(), 'kcnv2-mail-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

test('with no SMTP, mail is written to a file, and the log says where', async () => {
  const log = { info: jest.fn() };
  const mail = { recipient: 'ana@example.org', subject: 'Смена пароля', body: 'Ссылка' };

  await folderMailer(join(dataDir, 'mail'), log).send(mail);

  const [{ file }] = log.info.mock.calls[0];
  expect(dirname(file)).toBe(join(dataDir, 'mail'));
  expect(readFileSync(file, 'utf8')).toBe('To: ana@example.org\nSubject: Смена пароля\n\nСсылка\n');
});
