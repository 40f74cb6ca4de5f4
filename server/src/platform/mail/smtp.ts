import { isIPv4 } from 'node:net';
import { domainToASCII } from 'node:url';
import { createTransport } from 'nodemailer';
import { HOUR, SECOND } from '../clock';
import type { Config } from '../config/config';
import { isLoopback } from '../config/loopback';
import type { Mailer } from './mailer';

/** In the URL itself, since nodemailer lets that overrule every other option. */
export function requiringTls(smtpUrl: string): string {
  if (isLoopback(smtpUrl)) return smtpUrl;
  const url = new URL(smtpUrl);
  for (const option of ['ignoreTLS', 'opportunisticTLS']) url.searchParams.delete(option);
  url.searchParams.set('requireTLS', 'true');
  return url.href;
}

/** As RFC 5321 has it: a domain, or an address in brackets. */
function greetingName(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}

export function smtpMailer(url: string, { mailFrom, mailPerHour, publicUrl }: Config): Mailer {
  const transport = createTransport({
    url: requiringTls(url),
    name: publicUrl && greetingName(publicUrl),
    pool: true,
    maxConnections: 1,
    // For a connection that the server closed while it lay idle. Other retries are the outbox's.
    maxRequeues: 1,
    // In a second, for mail that does not wait its turn as a mailing does.
    rateLimit: 10,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    idleTimeout: 20 * SECOND,
    socketTimeout: 30 * SECOND,
  });
  // The sender's, not the site's: it may have been chosen because it names no condition.
  const domain = domainToASCII(/@([^@\s>]+)[^@]*$/.exec(mailFrom)?.[1] ?? '');

  return {
    mailingGap: HOUR / mailPerHour,
    async send({ id, recipient, subject, body, unsubscribeUrl }) {
      await transport.sendMail({
        // The same in each attempt, so that a mailbox can drop a copy that it already has.
        messageId: id && `<${id}@${domain}>`,
        from: mailFrom,
        to: { name: '', address: recipient },
        subject,
        text: body,
        ...(unsubscribeUrl && {
          list: { unsubscribe: unsubscribeUrl },
          headers: { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' },
        }),
      });
    },
    close: () => transport.close(),
  };
}
