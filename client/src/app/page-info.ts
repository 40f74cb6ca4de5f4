import type { Language } from '@shared/languages';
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
}

export function infoOf(matches: { handle?: unknown }[]): PageInfo {
  return matches.at(-1)?.handle as PageInfo;
}

/** In the page's language. */
export interface PageHead {
  title: string;
  /** A page without one is kept out of search engines. */
  description?: string;
  status?: number;
  /** After the language, for a page that has several addresses. */
  path?: string;
}

export function headOf({ title, description }: PageInfo, language: Language): PageHead {
  const messages = messagesOf(language);
  return { title: messages[title] ?? '', description: description && messages[description] };
}

export function fullTitleOf({ title }: PageHead, language: Language): string {
  const site = messagesOf(language)['site.name'] ?? '';
  return [title, !title.includes(site) && site].filter(Boolean).join(' · ');
}

/** In the browser, where the head outlives the page that it came with. */
export function showHead(head: PageHead, language: Language): void {
  document.title = fullTitleOf(head, language);
  document.querySelector('meta[name="description"]')?.remove();
  if (!head.description) return;
  const meta = { name: 'description', content: head.description };
  document.head.append(Object.assign(document.createElement('meta'), meta));
}
