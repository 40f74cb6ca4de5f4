import { siteUrl, type Config } from '../../../platform/config/config';
import type { Mail } from '../../../platform/mail/mailer';
import { translate } from '../../../platform/messages';
import type { Language } from '../../../shared/languages';
import { PAGES } from '../../../shared/paths';
import { localize } from '../../../shared/translations';
import { plainTextOf, type PostEntry } from '../../content';
import type { SubscriberRecord } from '../list/subscriber.entity';
import { oneClickPath, unsubscribePagePath } from '../list/unsubscribe.routes';

type Reader = Pick<SubscriberRecord, 'email' | 'language' | 'unsubscribeToken'>;

/** A post as the readers of one language get it: in theirs, or in another with a line that says so. */
export function letterOf(
  config: Config,
  post: PostEntry,
  language: Language,
): Pick<Mail, 'subject' | 'body'> {
  const text = localize(post, language);
  const page = `/${language}/${PAGES.news}/${post.slug}`;
  const path = post.facts.membersOnly ? `/${language}/${PAGES.login}?next=${page}` : page;
  const paragraphs = [
    text.language !== language &&
      translate(language, 'mail.newsletter.untranslated', { language: text.language }),
    plainTextOf(post, language, siteUrl(config)),
    post.published &&
      translate(language, 'mail.newsletter.onSite', { link: siteUrl(config) + path }),
  ];
  return { subject: text.title, body: paragraphs.filter(Boolean).join('\n\n') };
}

export function issueMail(config: Config, post: PostEntry, reader: Reader): Mail {
  const { email, language, unsubscribeToken } = reader;
  const { subject, body } = letterOf(config, post, language);
  const link = siteUrl(config) + unsubscribePagePath(language, unsubscribeToken);
  return {
    recipient: email,
    subject,
    body: `${body}\n\n${translate(language, 'mail.newsletter.footer', { link })}`,
    unsubscribeUrl: siteUrl(config) + oneClickPath(unsubscribeToken),
  };
}
