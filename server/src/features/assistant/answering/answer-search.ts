import { closestTerm, isEveryday, tokenize, toTerms } from '../../../platform/language';
import type { Language } from '../../../shared/languages';
import { chancesOf, type Doubts, type Signals } from './confidence';
import { Resemblance, type Wording } from './resemblance';
import type { Subject } from './subjects';
import type { FoundAnswer } from './types';
import { listedTerms, VOCABULARY } from './vocabulary';

export interface Hit {
  entry: FoundAnswer;
  /** That it is the right one. */
  chance: number;
  signals: Signals;
}

interface IndexedSubject {
  entry: FoundAnswer;
  /** The terms of the question, of each phrasing and of each keyword. */
  wordings: string[][];
  keywords: string[][];
  /** How much each term says about this subject, from 0 to 1. */
  credit: Map<string, number>;
}

const EVERYDAY_WEIGHT = 0.25;
/** A word that no entry uses may be the question's real subject, or only part of its story. */
const UNKNOWN_WEIGHT = 0.6;
/** A term of a wording counts fully; one that is only met in the answer, less. */
const MENTION_CREDIT = 0.45;
const CANDIDATES = 12;

/** The subjects as seen from one language. Those that a question resembles most are then judged. */
export class AnswerSearch {
  private readonly subjects: IndexedSubject[] = [];
  private readonly words = new Set<string>();
  private readonly weights = new Map<string, number>();
  private readonly resemblance: Resemblance;

  constructor(
    subjects: readonly Subject[],
    private readonly language: Language,
  ) {
    this.resemblance = new Resemblance(subjects.map((subject) => this.add(subject)));
    this.weighTerms();
  }

  usesWord(word: string): boolean {
    return this.words.has(word);
  }

  mentions(term: string): boolean {
    return this.weights.has(term);
  }

  /** Whether the term is an everyday one, or an entry's, perhaps misspelt. */
  recognises(term: string): boolean {
    return this.isPlain(term) || this.mentions(this.correct(term));
  }

  /** Whether each of these phrases stands whole in the entry's question, a phrasing or a keyword. */
  isAbout(entry: FoundAnswer, phrases: readonly string[][]): boolean {
    const { wordings } = this.subjects.find((candidate) => candidate.entry === entry)!;
    return phrases.every((terms) =>
      wordings.some((wording) => terms.every((term) => wording.includes(term))),
    );
  }

  /** Best first. */
  search(words: readonly string[]): Hit[] {
    const { entries, signals, doubts } = this.weigh(words);
    return chancesOf(signals, doubts)
      .map((chance, at) => ({ entry: entries[at]!, chance, signals: signals[at]! }))
      .sort((a, b) => b.chance - a.chance);
  }

  weigh(words: readonly string[]): { entries: FoundAnswer[]; signals: Signals[]; doubts: Doubts } {
    const question = this.read(words);
    const scores = this.resemblance.of(question);
    const candidates = [...scores.keys()]
      .filter((at) => scores[at]! > 0)
      .sort((a, b) => scores[b]! - scores[a]!)
      .slice(0, CANDIDATES);

    const telling = question.terms.filter((term) => !isEveryday(term, this.language));
    const unknown = telling.filter((term) => !this.mentions(term)).length / (telling.length || 1);
    const lists = VOCABULARY[this.language];
    const offTopic = Number(!lists.onTopic.occursIn(words));
    const asides = listedTerms(lists.asides, words, this.language);
    return {
      entries: candidates.map((at) => this.subjects[at]!.entry),
      signals: candidates.map((at) => ({
        resemblance: scores[at]!,
        ...this.judge(this.subjects[at]!, question.terms),
        overlooks: Number(!this.isAbout(this.subjects[at]!.entry, asides)),
      })),
      doubts: { none: 1, offTopic, unknown },
    };
  }

  private read(words: readonly string[]): Wording {
    const terms = toTerms(words, this.language)
      .filter((term) => this.mentions(term) || !this.isPlain(term))
      .map((term) => this.correct(term));
    return { words, terms: [...new Set(terms)] };
  }

  private judge(
    { credit, wordings, keywords }: IndexedSubject,
    terms: readonly string[],
  ): Omit<Signals, 'resemblance' | 'overlooks'> {
    const isTelling = (term: string): boolean => !isEveryday(term, this.language);
    const matched = terms.filter((term) => credit.has(term));
    const unknown = terms.filter((term) => !this.mentions(term)).length;
    // A talkative message has many words to spare, so each further one counts for less.
    const total =
      this.weightOf(terms.filter((term) => this.mentions(term))) +
      UNKNOWN_WEIGHT * Math.sqrt(unknown);
    const earned = (some: string[]): number =>
      some.reduce((sum, term) => sum + credit.get(term)! * this.weightOf([term]), 0);
    const likenessTo = (wording: string[]): number =>
      this.weightOf(wording.filter((term) => terms.includes(term))) ** 2 /
      (this.weightOf(wording) * total);
    const held = keywords.filter((keyword) => keyword.every((term) => terms.includes(term)));
    return {
      coverage: earned(matched) / total || 0,
      likeness: Math.max(0, ...wordings.map((wording) => likenessTo(wording) || 0)),
      evidence: Math.min(earned(matched.filter(isTelling)), 2),
      keyword: Math.min(Math.max(0, ...held.map((keyword) => this.weightOf(keyword))), 1),
    };
  }

  private isPlain(term: string): boolean {
    return isEveryday(term, this.language) || VOCABULARY[this.language].chatterTerms.has(term);
  }

  private weightOf(terms: readonly string[]): number {
    const weight = (term: string): number =>
      isEveryday(term, this.language) ? EVERYDAY_WEIGHT : this.weights.get(term)!;
    return terms.reduce((sum, term) => sum + weight(term), 0);
  }

  /** The known term that an unknown one most likely stands for, or the term itself. */
  private correct(term: string): string {
    if (term.length < 6 || /\d/.test(term) || this.mentions(term)) return term;
    return closestTerm(term, this.weights.keys());
  }

  private add({ entry, text, isTranslated }: Subject): Wording[] {
    const analyse = (wording: string): Wording => {
      const words = tokenize(wording, this.language);
      if (isTranslated) for (const word of words) this.words.add(word);
      return { words, terms: [...new Set(toTerms(words, this.language))] };
    };
    const answer = analyse(text.answer);
    const asked = [text.question, ...(text.phrasings ?? [])].map(analyse);
    const keywords = (text.keywords ?? []).map(analyse);
    const termsOf = (some: Wording[]): string[][] => some.map(({ terms }) => [...terms]);
    const wordings = termsOf([...asked, ...keywords]);
    const credit = new Map(answer.terms.map((term) => [term, MENTION_CREDIT]));
    for (const term of wordings.flat()) credit.set(term, 1);
    this.subjects.push({ entry, wordings, keywords: wordings.slice(asked.length), credit });
    return [...asked, ...keywords, answer];
  }

  /** A term weighs 1 when one subject is about it; less when many share it or none is about it. */
  private weighTerms(): void {
    const credits = new Map<string, number[]>();
    for (const { credit } of this.subjects) {
      for (const [term, value] of credit) credits.set(term, [...(credits.get(term) ?? []), value]);
    }
    for (const [term, values] of credits) {
      const spread = values.reduce((sum, value) => sum + value ** 2, 0);
      this.weights.set(term, Math.max(...values) / (1 + 0.35 * Math.log(Math.max(spread, 1))));
    }
  }
}
