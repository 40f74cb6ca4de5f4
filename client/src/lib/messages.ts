import type { Language } from '@shared/languages';
import sources from 'virtual:messages';

type Messages = Record<string, string>;

/** The build sorts each message into the parts whose code names it. */
export type Part = 'landing' | 'chat' | 'pages' | 'admin';

// A reader downloads the parts that she has needed, in the languages that she has used.
const parts = new Set<Part>(['landing']);
const languages = new Set<Language>();
const loaded: Partial<Record<Language, Messages>> = {};
const merged = new Set<string>();

async function load(part: Part, language: Language): Promise<void> {
  const name = `${part}-${language}`;
  if (merged.has(name)) return;
  const { default: messages } = await sources[name]!();
  // In place, so that a page that is already shown has them too.
  Object.assign((loaded[language] ??= {}), messages);
  merged.add(name);
}

/** Notes it at once, for a part and a language asked for together, and forgets it on failure. */
async function add<Item>(item: Item, to: Set<Item>, loads: Promise<void>[]): Promise<void> {
  const isNew = !to.has(item);
  to.add(item);
  try {
    await Promise.all(loads);
  } catch (error) {
    if (isNew) to.delete(item);
    throw error;
  }
}

export function loadMessages(language: Language): Promise<void> {
  const loads = [...parts].map((part) => load(part, language));
  return add(language, languages, loads);
}

/** Holds back code that is imported on demand until its messages are here too. */
export async function withMessages<Code>(part: Part, code: Promise<Code>): Promise<Code> {
  const loads = [...languages].map((language) => load(part, language));
  return (await Promise.all([code, add(part, parts, loads)]))[0];
}

/** The router loads them before it renders a page. If that failed, any language beats none. */
export function messagesOf(language: Language): Messages {
  return merged.has(`landing-${language}`) ? loaded[language]! : (Object.values(loaded)[0] ?? {});
}
