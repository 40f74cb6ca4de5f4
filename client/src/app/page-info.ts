import type { Language } from '@shared/languages';
import type { Preload } from '../lib/api/preload';
import { messagesOf } from '../lib/messages';
import type { Permission } from '../lib/session/SessionProvider';
import type { MessageId } from '../ui/useText';

/** What a route says of its page, for the server and the browser alike. */
export interface PageInfo {
  title: MessageId;
  /** Only pages that have one are offered to search engines. */
  description?: MessageId;
  permission?: Permission;
  /** A member who opens it is sent on to where she was going. */
  visitorsOnly?: boolean;
  status?: number;
  /** The record that the page is about, which leads its title. */
  subject?: string;
  /** Another name for it that people search for, which joins it in the description. */
  alias?: string | null;
  preload?: Preload;
}

export const NOT_FOUND: PageInfo = { title: 'notFound.title', status: 404 };

export function infoOf(matches: { handle?: unknown }[]): PageInfo {
  return matches.at(-1)?.handle as PageInfo;
}

export function titleOf({ title, subject }: PageInfo, language: Language): string {
  const messages = messagesOf(language);
  const [page = '', site = ''] = [messages[title], messages['site.name']];
  return [subject, page, !page.includes(site) && site].filter(Boolean).join(' · ');
}

export function descriptionOf(info: PageInfo, language: Language): string | undefined {
  const { description, subject, alias } = info;
  const messages = messagesOf(language);
  const text = description && messages[description];
  if (!text || !subject) return text;
  return `${[messages['site.name'], subject, alias].filter(Boolean).join(' ')}. ${text}`;
}
