export interface Passage {
  text: string;
  /** A language tag, such as `pt-BR`. */
  lang: string;
}

const BLOCKS = 'h1, h2, h3, h4, p, li, dt, dd, th, td';
const UNREAD = 'nav, form, fieldset, details:not([open]), button, svg, [data-unread]';

/** What a page says, without its menus and controls. Some voices stop in a long text, so by sentences. */
export function passagesOf(root: Element): Passage[] {
  return [...root.querySelectorAll(BLOCKS)]
    .filter((block) => !block.closest(UNREAD))
    .flatMap((block) => {
      const lang = block.closest('[lang]')?.getAttribute('lang') ?? '';
      const copy = block.cloneNode(true) as Element;
      // A block inside this one has its own turn.
      for (const inner of copy.querySelectorAll(`${UNREAD}, ${BLOCKS}`)) inner.remove();
      const sentences = (copy.textContent ?? '')
        .replace(/([.!?]) (?=\p{Lu})/gu, '$1\n')
        .split('\n');
      return sentences.filter((text) => text.trim()).map((text) => ({ text: text.trim(), lang }));
    });
}

/**
 * A voice on the device itself: the others send the text to their maker. Null if it has none for
 * this language, and undefined if it does not list them, as some phones do not.
 */
export function voiceFor(lang: string): SpeechSynthesisVoice | null | undefined {
  const voices = speechSynthesis.getVoices();
  if (voices.length === 0) return undefined;
  const speaking = (tag: string): SpeechSynthesisVoice | undefined =>
    voices.find((voice) => voice.localService && voice.lang.replace('_', '-').startsWith(tag));
  return speaking(lang) ?? speaking(lang.slice(0, 2)) ?? null;
}
