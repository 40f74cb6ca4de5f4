// With no SMTP server, each mail is a file that holds an address and often a link or a code.
import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY, fromNow, type Clock } from '../clock';
import type { Log } from '../log';
import type { Person } from '../privacy/personal-data';
import type { Mailer } from './mailer';

/** No link or code lasts longer. */
const KEEP_FOR = 3 * DAY;

export const mailFolder = (dataDir: string): string => join(dataDir, 'mail');

/** Stands in until SMTP is set up. Plain text, so that a link can be copied straight out. */
export function folderMailer(dataDir: string, log: Log): Mailer {
  const folder = mailFolder(dataDir);
  return {
    async send({ recipient, subject, body, accountId }) {
      const time = new Date().toISOString().replace(/[:.]/g, '-');
      // By this an erasure finds the mail of an account that never proved its address.
      const about = accountId ? `-${accountId}` : '';
      const file = join(folder, `${time}-${randomBytes(3).toString('hex')}${about}.txt`);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(file, `To: ${recipient}\nSubject: ${subject}\n\n${body}\n`, { mode: 0o600 });
      log.info({ file }, 'SMTP_URL is not set, so a mail was written to a file');
    },
  };
}

const unlessGone = (error: NodeJS.ErrnoException): undefined => {
  if (error.code !== 'ENOENT') throw error;
};

async function deleteWhere(
  dataDir: string,
  isUnwanted: (mail: { name: string; text: string; writtenAt: Date }) => boolean,
): Promise<void> {
  const names = (await readdir(mailFolder(dataDir)).catch(unlessGone)) ?? [];
  for (const name of names.filter((name) => name.endsWith('.txt'))) {
    const path = join(mailFolder(dataDir), name);
    const mail = await Promise.all([readFile(path, 'utf8'), stat(path)]).catch(unlessGone);
    if (mail && isUnwanted({ name, text: mail[0], writtenAt: mail[1].mtime })) {
      await rm(path, { force: true });
    }
  }
}

/** Even where SMTP is set: the site may have begun without it. */
export function deleteWrittenMail(dataDir: string, { id, provedEmail }: Person): Promise<void> {
  return deleteWhere(
    dataDir,
    ({ name, text }) =>
      name.includes(id) || (provedEmail !== null && text.startsWith(`To: ${provedEmail}\n`)),
  );
}

export function sweepWrittenMail(dataDir: string, clock: Clock): Promise<void> {
  return deleteWhere(dataDir, ({ writtenAt }) => writtenAt < fromNow(clock, -KEEP_FOR));
}
