import { editDistance, fold } from './spelling';

/** Where a phrase was found: the positions of its words, in order. */
export type Match = readonly number[];

interface Slot {
  words: Set<string>;
  prefixes: string[];
  /** Endings, and roots that may follow a prefix. */
  inner: RegExp | null;
  /** How many other words may come before this one. */
  gap: number;
}

const GAP = 3;
/** Shorter words are too often one letter away from another real word. */
const SHORTEST_TYPO = 7;

export function splitList(list: string): string[] {
  return list
    .split(/[,\n]/)
    .map((item) => fold(item).trim())
    .filter(Boolean);
}

/**
 * Phrases separated by commas or lines. In a phrase, `a/b` is either word, `burn*` is any word
 * that starts so, `*ed` any that ends so, `*burn*` any that holds it, `#` is a number, and `~`
 * allows up to three other words (`~~`, six). Matching walks over words, so its time is linear in
 * the message's length.
 */
export class PhraseList {
  private readonly byFirstLetter = new Map<string, Slot[][]>();
  private readonly withAnyFirstLetter: Slot[][] = [];

  constructor(
    list: string,
    private readonly allowTypos: boolean = false,
  ) {
    for (const slots of splitList(list).map(parsePhrase)) {
      const first = slots[0]!;
      if (first.inner) this.withAnyFirstLetter.push(slots);
      for (const letter of new Set([...first.words, ...first.prefixes].map(firstLetter))) {
        this.byFirstLetter.set(letter, [...(this.byFirstLetter.get(letter) ?? []), slots]);
      }
    }
    for (const phrases of this.byFirstLetter.values()) phrases.push(...this.withAnyFirstLetter);
  }

  /** The longest phrase that starts at each position. */
  find(words: readonly string[]): Match[] {
    const matches: Match[] = [];
    for (let start = 0; start < words.length; start++) {
      let longest: Match | undefined;
      for (const slots of this.byFirstLetter.get(firstLetter(words[start]!)) ??
        this.withAnyFirstLetter) {
        if (longest && slots.length <= longest.length) continue;
        longest = this.matchFrom(slots, 0, words, start) || longest;
      }
      if (longest) matches.push(longest);
    }
    return matches;
  }

  mayStartWith(word: string): boolean {
    const phrases = this.byFirstLetter.get(firstLetter(word)) ?? this.withAnyFirstLetter;
    return phrases.some(([first]) => first!.gap > 0 || this.fits(first!, word));
  }

  occursIn(words: readonly string[]): boolean {
    return this.find(words).length > 0;
  }

  private matchFrom(
    slots: Slot[],
    at: number,
    words: readonly string[],
    from: number,
  ): Match | null {
    const slot = slots[at];
    if (!slot) return [];
    for (let position = from; position <= from + slot.gap && position < words.length; position++) {
      if (!this.fits(slot, words[position]!)) continue;
      const rest = this.matchFrom(slots, at + 1, words, position + 1);
      if (rest) return [position, ...rest];
    }
    return null;
  }

  private fits({ words, prefixes, inner }: Slot, word: string): boolean {
    if (words.has(word) || prefixes.some((prefix) => word.startsWith(prefix))) return true;
    if (inner?.test(word)) return true;
    if (words.has('#') && firstLetter(word) === '#') return true;
    if (!this.allowTypos || word.length < SHORTEST_TYPO - 1) return false;
    for (const known of words) if (isTypoOf(known, word)) return true;
    return prefixes.some((prefix) => isTypoOf(prefix, word.slice(0, prefix.length)));
  }
}

function isTypoOf(known: string, word: string): boolean {
  return (
    known.length >= SHORTEST_TYPO &&
    known[0] === word[0] &&
    known[1] === word[1] &&
    // A changed ending is grammar, and changes the meaning: "was hit" against "gets hit".
    known.at(-1) === word.at(-1) &&
    editDistance(known, word, 1) <= 1
  );
}

function firstLetter(word: string): string {
  const letter = word.charAt(0);
  return letter >= '0' && letter <= '9' ? '#' : letter;
}

function parsePhrase(phrase: string): Slot[] {
  const parts = phrase.split(/\s+/);
  return parts.flatMap((part, at) => {
    if (part.startsWith('~')) return [];
    const choices = part.split('/').filter((choice) => !choice.startsWith('*'));
    const inner = part
      .split('/')
      .filter((choice) => choice.startsWith('*'))
      .map((choice) => (choice.endsWith('*') ? choice.slice(1, -1) : `..${choice.slice(1)}$`));
    return {
      words: new Set(choices.filter((choice) => !choice.endsWith('*'))),
      prefixes: choices.filter((choice) => choice.endsWith('*')).map((stem) => stem.slice(0, -1)),
      inner: inner.length > 0 ? new RegExp(inner.join('|')) : null,
      gap: parts[at - 1] === '~' ? GAP : parts[at - 1] === '~~' ? 2 * GAP : 0,
    };
  });
}
