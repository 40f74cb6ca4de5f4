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
