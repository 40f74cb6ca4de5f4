import punycode from 'punycode.js';

/** Letters of any script, for addresses such as `имя@почта.рф`; nothing that a mail header reads. */
const ADDRESS = /^[\p{L}\p{N}.!#$%&'*+/=?^_`{|}~-]+@[\p{L}\p{M}\p{N}-]+(\.[\p{L}\p{M}\p{N}-]+)+$/u;
const HAS_OTHER_SPELLINGS = /[^\w.-]|(^|\.)xn--/;

/** The one spelling of a mailbox that we store: lower case, with its domain in Unicode. */
export function mailboxOf(typed: string): string {
  const address = typed.toLowerCase();
  const [name, domain = ''] = address.split('@');
  if (!ADDRESS.test(address) || !HAS_OTHER_SPELLINGS.test(domain)) return address;
  try {
    return `${name}@${punycode.toUnicode(new URL(`https://${domain}`).hostname)}`;
  } catch {
    return address;
  }
}

/** Of what `mailboxOf` gave. Punycode that is still there stands for no name. */
export const isMailbox = (address: string): boolean =>
  ADDRESS.test(address) && !/@(.*\.)?xn--/.test(address);

/** Chinese, Japanese and Korean script is in none, as it is rightly mixed with others in a word. */
const ALPHABETS = {
  LATIN: /\p{Script=Latin}/u,
  CYRILLIC: /\p{Script=Cyrillic}/u,
  GREEK: /\p{Script=Greek}/u,
  OTHER:
    /(?![\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Zyyy}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}])\p{L}/u,
};

export type StrayLetter = Record<'letter' | 'alphabet' | 'word' | 'position', string>;

/** A letter typed on the wrong keyboard, which looks right and sends mail nowhere. */
export function strayLetterOf(address: string): StrayLetter | undefined {
  for (const word of address.split(/[^\p{L}\p{M}\p{N}]+/u)) {
    const characters = [...word];
    const [, stray] = Object.entries(ALPHABETS)
      .map(([alphabet, pattern]) => ({
        alphabet,
        letters: characters.filter((character) => pattern.test(character)),
      }))
      .sort((a, b) => b.letters.length - a.letters.length);
    const letter = stray?.letters[0];
    if (!letter) continue;
    const position = String(characters.indexOf(letter) + 1);
    return { letter, alphabet: stray.alphabet, word, position };
  }
}
