import { siteUrl, type Config } from '../../../platform/config/config';
import type { Mail } from '../../../platform/mail/mailer';
import { translate } from '../../../platform/messages';
import { localize } from '../../../shared/translations';
import type { SubscriberRecord } from '../list/subscriber.entity';
import { oneClickPath, unsubscribePagePath } from '../list/unsubscribe.routes';
import type { IssueRecord } from './issue.entity';

type Reader = Pick<SubscriberRecord, 'email' | 'language' | 'unsubscribeToken'>;

/** An issue as one reader gets it: in her language, or in another with a line that says so. */
export function issueMail(config: Config, issue: IssueRecord, reader: Reader): Mail {
  const { email, language, unsubscribeToken } = reader;
  const text = localize(issue, language);
  const link = siteUrl(config) + unsubscribePagePath(language, unsubscribeToken);
  const paragraphs = [
    text.language !== language &&
      translate(language, 'mail.newsletter.untranslated', { language: text.language }),
    text.body,
    translate(language, 'mail.newsletter.footer', { link }),
  ];
  return {
    recipient: email,
    subject: text.subject,
    body: paragraphs.filter(Boolean).join('\n\n'),
    unsubscribeUrl: siteUrl(config) + oneClickPath(unsubscribeToken),
  };
}
