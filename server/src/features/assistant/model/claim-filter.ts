import { splitWords } from '../../../platform/language';
import type { Language } from '../../../shared/languages';
import { VOCABULARY, type FoundAnswer } from '../answering';

/** A Markdown link's target, or anything shaped like a web or mail address. */
const LINK =
  /(?<=\]\()[^)]*|(?<=\]:)\s*\S+|[a-z]+:\/\/[^\s)>\]]+|[\p{L}\d@_-]+(?:\.[\p{L}\d_-]+)*\.(?:[a-z]{2,}|рф)(?:\/[^\s)>\]]*)?/giu;
const NUMBER = /\p{N}+(?:[.,/]\p{N}+)*(?: ?%)?/gu;
const LIST_NUMBER = /^\s*\d{1,2}[.)]\s/;
/** A line's end, or a stop and a space, unless that stop follows a list's number. */
const SENTENCE_END = /\n|(?<!^\s*\d{1,2})[.!?…][*_”»")]*[ \t]/;

/** The links and figures of a text. "Five", "5" and «пять» are one figure, and "5%" is another. */
function claimsOf(text: string, language: Language): string[] {
  const links = (text.match(LINK) ?? []).map((link) => link.trim().replace(/[.,!?]+$/, ''));
  const prose = text.replace(LINK, ' ');
  const words = splitWords(prose);
  const spelled = VOCABULARY[language].figures.filter(([, list]) => list.occursIn(words));
  const numbers = (prose.match(NUMBER) ?? []).map((number) =>
    number.replaceAll(',', '.').replace(' ', ''),
  );
  return [...links, ...numbers, ...spelled.map(([figure]) => figure)];
}

/** Lets a model's reply through by sentences, less any with a figure or link that its entries lack. */
export class ClaimFilter {
  private readonly known: Set<string>;
  private held = '';
  private hasShown = false;

  constructor(
    entries: readonly FoundAnswer[],
    private readonly language: Language,
  ) {
    const claims = entries.flatMap(({ question, answer, language: written }) =>
      claimsOf(`${question}\n${answer}`, written),
    );
    const parts = (claim: string): string[] =>
      claim.endsWith('%') ? [claim, claim.slice(0, -1), '%'] : [claim];
    this.known = new Set(claims.flatMap(parts));
  }

  /** What may be shown, now that this piece has come. */
  push(piece: string): string {
    this.held += piece;
    let shown = '';
    for (let end; (end = SENTENCE_END.exec(this.held));) {
      const length = end.index + end[0].length;
      shown += this.checked(this.held.slice(0, length));
      this.held = this.held.slice(length);
    }
    return shown;
  }

  /** Only for a reply that came to its end: half a sentence can say the opposite of the whole. */
  end(): string {
    return this.checked(this.held);
  }

  private checked(sentence: string): string {
    const claims = claimsOf(sentence.replace(LIST_NUMBER, ''), this.language);
    const isSound = claims.every((claim) => this.known.has(claim));
    const kept = isSound ? sentence : sentence.replace(/[^\n]/g, '');
    this.hasShown ||= /\p{L}/u.test(kept);
    return this.hasShown ? kept : '';
  }
}
