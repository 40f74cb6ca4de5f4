import { siteUrl, type Config } from '../../platform/config/config';
import type { Mail } from '../../platform/mail/mailer';
import { translate } from '../../platform/messages';
import { LANGUAGES, type Language } from '../../shared/languages';
import { PAGES } from '../../shared/paths';
import { INVITATION_DAYS } from '../../shared/people-import';

/** All invitations are one mailing, so that they are paced, and one can be recalled. */
export const MAILING_ID = '00000000-0000-4000-8000-000000000001';

export const invitationLink = (origin: string, language: Language, token: string): string =>
  `${origin}/${language}/${PAGES.signup}#token=${token}`;

/** It names neither her nor the condition, as the address may be wrong or shared. */
export function invitationMail(
  config: Config,
  template: 'joinUs' | 'joinUsReminder',
  { email, language }: { email: string; language: Language | null },
  token: string,
): Mail {
  const wordsOf = (part: 'subject' | 'body'): string[] =>
    (language ? [language] : LANGUAGES).map((one) =>
      translate(one, `mail.${template}.${part}`, {
        link: invitationLink(siteUrl(config), one, token),
        days: INVITATION_DAYS,
      }),
    );
  return {
    recipient: email,
    subject: wordsOf('subject').join(' / '),
    body: wordsOf('body').join('\n\n* * *\n\n'),
  };
}
