import { randomBytes } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { SECOND } from '../clock';
import type { Log } from '../log';

export interface Mail {
  recipient: string;
  subject: string;
  body: string;
  /** Lets a mail program offer its own Unsubscribe button (RFC 8058). */
  unsubscribeUrl?: string | null;
  accountId?: string | null;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
}

export function smtpMailer(url: string, from: string): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: 30 * SECOND,
  });
  return {
    async send({ recipient, subject, body, unsubscribeUrl }) {
      await transport.sendMail({
        from,
        to: { name: '', address: recipient },
        subject,
        text: body,
        ...(unsubscribeUrl && {
          list: { unsubscribe: unsubscribeUrl },
          headers: { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' },
        }),
      });
    },
  };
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
