import { randomBytes } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Log } from '../log';

export interface Mail {
  /** Once it is in the outbox. */
  id?: string;
  recipient: string;
  subject: string;
  body: string;
  /** Lets a mail program offer its own Unsubscribe button (RFC 8058). */
  unsubscribeUrl?: string | null;
  accountId?: string | null;
}

export interface Mailer {
  /** Milliseconds from one mail of a mailing to the next. */
  mailingGap?: number;
  send(mail: Mail): Promise<void>;
  close?(): void;
}

/** Stands in until SMTP is set up. Plain text, so that a link can be copied straight out. */
export function folderMailer(folder: string, log: Log): Mailer {
  return {
    async send({ recipient, subject, body }) {
      const time = new Date().toISOString().replace(/[:.]/g, '-');
      const file = join(folder, `${time}-${randomBytes(3).toString('hex')}.txt`);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(file, `To: ${recipient}\nSubject: ${subject}\n\n${body}\n`, { mode: 0o600 });
      log.info({ file }, 'SMTP_URL is not set, so a mail was written to a file');
    },
  };
}
