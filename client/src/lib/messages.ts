import type { Language } from '@shared/languages';
import { ALWAYS_LOADED } from '@shared/message-files';
import { MESSAGE_FILES } from '../ui/messages.generated';
import type { MessageFile } from '../ui/useText';

type Messages = Record<string, string>;

// A reader downloads the files that she has needed, in the languages that she has used.
const files = new Set<MessageFile>(ALWAYS_LOADED);
const languages = new Set<Language>();
const loaded: Partial<Record<Language, Messages>> = {};
const merged = new Set<`${Language}/${MessageFile}`>();

async function load(file: MessageFile, language: Language): Promise<void> {
  if (merged.has(`${language}/${file}`)) return;
  const { default: messages } = await MESSAGE_FILES[file][language]();
  // In place, so that a page that is already shown has them too.
  Object.assign((loaded[language] ??= {}), messages);
  merged.add(`${language}/${file}`);
}

/** Notes it at once, for a file and a language asked for together, and forgets it on failure. */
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
  const loads = [...files].map((file) => load(file, language));
  return add(language, languages, loads);
}

function loadFile(file: MessageFile): Promise<void> {
  const loads = [...languages].map((language) => load(file, language));
  return add(file, files, loads);
}

/** Holds back code that is imported on demand until its messages, fetched beside it, are here too. */
export async function withMessages<Code>(
  needed: MessageFile[],
  code: Promise<Code>,
): Promise<Code> {
  return (await Promise.all([code, ...needed.map(loadFile)]))[0];
}

/** The router loads them before it renders a page. If that failed, any language beats none. */
export function messagesOf(language: Language): Messages {
  const usable = [language, ...languages].find((candidate) =>
    ALWAYS_LOADED.every((file) => merged.has(`${candidate}/${file}`)),
  );
  return usable ? loaded[usable]! : {};
}
