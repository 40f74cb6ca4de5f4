import { translate } from '../../../platform/messages';
import { LOCALES, type Language } from '../../../shared/languages';
import { asPlainText } from '../../../shared/markdown';
import { localize } from '../../../shared/translations';
import type { PostEntry } from './posts';

/** A mail or a feed cannot know its reader's zone, so it names the likeliest. */
const ZONES: Record<Language, string> = { en: 'UTC', ru: 'Europe/Moscow', pt: 'America/Sao_Paulo' };

/** A post where there is no page to show it: its time and place, then its words. */
export function plainTextOf(post: PostEntry, language: Language, origin: string): string {
  const { body, place } = localize(post, language);
  const { startsAt } = post.facts;
  const format = { dateStyle: 'full', timeStyle: 'long', timeZone: ZONES[language] } as const;
  const time =
    startsAt &&
    new Date(startsAt).toLocaleString(LOCALES[language], format).replace(/(?<=\d:\d\d):00/, '');
  const event = [
    time && translate(language, 'news.plain.when', { time }),
    place && translate(language, 'news.plain.where', { place }),
  ];
  return [event.filter(Boolean).join('\n'), asPlainText(body, origin)].filter(Boolean).join('\n\n');
}
