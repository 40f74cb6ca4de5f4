/** Why a mail did not leave. */
export const MAIL_FAULTS = [
  // Nothing can be sent.
  'CONNECTION',
  'LOGIN',
  'SENDER',
  /** The server will not relay for us, or our allowance is spent. */
  'PROVIDER',
  /** It asks for this mail later. */
  'BUSY',
  /** It will not take this mail, though the address may be good: spam, or a full mailbox. */
  'MESSAGE',
  /** There is no such mailbox. */
  'ADDRESS',
] as const;
export type MailFault = (typeof MAIL_FAULTS)[number];

/** What nodemailer adds to an error. */
interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

// Codes are those of RFC 3463. Servers often leave them out or choose a vague one, so words count.
const NO_MAILBOX =
  /\b5\.1\.([1236]|10)\b|\b(no such|no|unknown|invalid) (user|mailbox|recipient)|(user|mailbox|recipient|account) (is )?(unknown|not found|unavailable|disabled)|does(n't| not) exist/i;
const FULL_MAILBOX = /\b[45]\.2\.2\b|mailbox (is )?full|over quota|mailbox quota/i;
const CONTENT = /spam|virus|content|size/i;
const ABOUT_US =
  /\b[45]\.(1\.[78]|4\.5)\b|relay|rcpthosts|sender|\bfrom\b.*address|auth|quota|limit|exceed|too many|throttl|verified|client host|b(la|lo)cklist/i;
const POLICY = /\b5\.7\.\d/;
const BAD_ADDRESS_CODES = [501, 550, 551, 553, 556];

/** A reply may repeat the address, and its words must not be taken for the server's. */
const withoutNames = (response: string): string => response.replace(/\S*(@|\.\p{L})\S*/gu, '');

/** Whether the reply says so outright. A bare "550 Rejected" may be meant for the site. */
export function saysNoMailbox(error: unknown): boolean {
  const words = withoutNames((error as SmtpError).response ?? '');
  return NO_MAILBOX.test(words) && !/sender|\bfrom\b.*address/i.test(words);
}

export function faultOf(error: unknown): MailFault {
  const { code, command, response = '', responseCode = 0 } = error as SmtpError;
  if (code === 'EAUTH' || responseCode === 530) return 'LOGIN';
  if ((code !== 'EENVELOPE' && code !== 'EMESSAGE') || responseCode === 421) return 'CONNECTION';
  // Nodemailer itself would not send it.
  if (!responseCode) return 'MESSAGE';
  if (command === 'MAIL FROM') return 'SENDER';

  const words = withoutNames(response);
  const isFinal = responseCode >= 500;
  if (saysNoMailbox(error)) return isFinal ? 'ADDRESS' : 'BUSY';
  const isAboutMail = FULL_MAILBOX.test(words) || (command === 'DATA' && CONTENT.test(words));
  if (!isAboutMail && ABOUT_US.test(words)) return 'PROVIDER';
  if (!isFinal) return 'BUSY';
  if (isAboutMail || command === 'DATA' || POLICY.test(words) || /spam/i.test(words)) {
    return 'MESSAGE';
  }
  return BAD_ADDRESS_CODES.includes(responseCode) ? 'ADDRESS' : 'MESSAGE';
}
