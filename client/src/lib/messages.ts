import type { Language } from '@shared/languages';

type Messages = Record<string, string>;

const SOURCES: Record<Language, () => Promise<{ default: Messages }>> = {
  en: () => import('@locales/en.json'),
  ru: () => import('@locales/ru.json'),
  pt: () => import('@locales/pt.json'),
};

const loaded: Partial<Record<Language, Messages>> = {};

/** A reader downloads only her own language. */
export async function loadMessages(language: Language): Promise<void> {
  loaded[language] ??= (await SOURCES[language]()).default;
}

/** The router loads them before it renders a page. If that failed, any language beats none. */
export function messagesOf(language: Language): Messages {
  return loaded[language] ?? Object.values(loaded)[0] ?? {};
}
