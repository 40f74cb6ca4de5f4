import MiniSearch from 'minisearch';
import { LANGUAGES, type Language } from '../../../shared/languages';
import { WordingModel, type Resemblance, type Wording } from './resemblance';
import { closestTerm } from './spelling';
import { isAmbiguous, isChatter, isEveryday, stem, toTerms } from './terms';
import { tokenize } from './tokenize';
import type { AnswerText, FoundAnswer, KnownAnswer } from './types';
import { VOCABULARY } from './words';

export interface Hit {
  entry: FoundAnswer;
  score: number;
  /** The share of the question's meaning that the entry accounts for, from 0 to 1. */
  coverage: number;
  /** How closely the question matches one of the entry's own wordings, from 0 to 1. */
  likeness: number;
  /** How alike the question and all the entry's wordings are put, from 0 to 1. */
  resemblance: number;
  /** It shares a catalogue number, such as 610356, which nobody types by chance. */
  hasIdentifier: boolean;
  /** It shares a term that has no life outside our subject, unlike "sun" or "school". */
  hasJargon: boolean;
  /** The weight of the question's telling terms that the entry is about, not just mentions. */
  evidence: number;
  /** The weight of the question's telling terms that only other entries use. */
  unexplained: number;
  /** How many of the question's terms no entry uses. */
  unknownTerms: number;
  /** How many more are unknown too, but only tell the story. */
  ignoredTerms: number;
}

interface IndexedEntry {
  entry: FoundAnswer;
  /** The question, each phrasing and each keyword. */
  wordings: Set<string>[];
  subject: Set<string>;
  /** Terms in both the question and the keywords, such as "Luxturna": the entry's very subject. */
  title: Set<string>;
  /** Neighbouring terms in the wordings. */
  pairs: Set<string>;
  /** How much each term says about this entry, from 0 to 1. */
  credit: Map<string, number>;
}

const EVERYDAY_WEIGHT = 0.25;
/** A word that no entry uses may be the question's real subject, or only chatter. */
const UNKNOWN_WEIGHT = 0.6;
/** A term of the question or keywords counts fully; one met in passing, less. */
const PHRASING_CREDIT = 0.9;
const MENTION_CREDIT = 0.45;
const CANDIDATES = 20;
/** What counts towards the order of the candidates, besides coverage. */
const RANKING = {
  likeness: 0.6,
  relevance: 1,
  exact: 0.7,
  named: 0.15,
  pair: 0.15,
  title: 0.4,
  closest: 3.5,
  overall: 3,
};

function pairsOf(terms: readonly string[]): string[] {
  return terms.slice(1).map((term, at) => [terms[at], term].sort().join(' '));
}

/** The entries as seen from one language. MiniSearch finds candidates, which are then judged. */
export class AnswerSearch {
  private readonly entries: IndexedEntry[] = [];
  private readonly words = new Set<string>();
  private readonly weights = new Map<string, number>();
  private readonly wordingModel: WordingModel;
  private readonly index = new MiniSearch({
    fields: ['subject', 'answer'],
    tokenize: (text) => text.split(' '),
    searchOptions: { boost: { subject: 3 } },
  });

  constructor(
    entries: readonly KnownAnswer[],
    private readonly language: Language,
  ) {
    const wordings: Wording[][] = [];
    for (const entry of entries) {
      const written = [language, ...LANGUAGES].find((code) => entry.text[code]?.answer.trim());
      if (!written) continue;
      const { slug, sources, text, outdated } = entry;
      const { question, answer } = text[written]!;
      const found = { slug, language: written, question, answer, sources };
      const own = text[language] ?? outdated?.[language];
      // An untranslated entry can still be found by the names and numbers in it.
      wordings.push(this.add(found, own ?? text[written]!, own ? language : written));
    }
    this.weighTerms();
    this.wordingModel = new WordingModel(wordings, language);
  }

  usesWord(word: string): boolean {
    return this.words.has(word);
  }

  mentions(term: string): boolean {
    return this.weights.has(term);
  }

  /** Whether the term is an everyday one, or an entry's, perhaps misspelt. */
  recognises(term: string): boolean {
    const { language } = this;
    return (
      isEveryday(term, language) || isChatter(term, language) || this.mentions(this.correct(term))
    );
  }

  entry(slug: string): FoundAnswer | undefined {
    return this.entries.find(({ entry }) => entry.slug === slug)?.entry;
  }

  firstEntries(count: number): FoundAnswer[] {
    return this.entries.slice(0, count).map(({ entry }) => entry);
  }

  /** Whether the entry's question, phrasings or keywords hold all these terms. */
  isAbout(entry: FoundAnswer, terms: readonly string[]): boolean {
    const indexed = this.entries.find((candidate) => candidate.entry === entry);
    return terms.every((term) => indexed?.subject.has(term));
  }

  /** Best first. */
  search(words: readonly string[]): Hit[] {
    const { terms, ignoredTerms } = this.read(words);
    const query = new Set(terms);
    const results = this.index.search([...query].join(' '), {
      boostTerm: (term) => (isEveryday(term, this.language) ? 0.3 : 1),
    });
    // MiniSearch multiplies by the number of matched terms, which favours long entries.
    const ranked = results
      .map(({ id, score, queryTerms }) => ({ id: id as number, bm25: score / queryTerms.length }))
      .sort((a, b) => b.bm25 - a.bm25)
      .slice(0, CANDIDATES);
    const resemblanceTo = this.wordingModel.compare({ words, terms });
    return ranked
      .map(({ id, bm25 }) =>
        this.judge(this.entries[id]!, query, bm25 / ranked[0]!.bm25, resemblanceTo(id)),
      )
      .map((hit) => ({ ...hit, ignoredTerms }))
      .sort((a, b) => b.score - a.score);
  }

  /** A question's subject is a noun, so an unknown verb or adverb is set aside. */
  private read(words: readonly string[]): { terms: string[]; ignoredTerms: number } {
    const { language } = this;
    const verbs = VOCABULARY[language].verbShapes
      .find(words)
      .map(([at]) => stem(words[at!]!, language));
    const typed = [...new Set(toTerms(words, language))];
    const terms = typed
      .filter((term) => this.weights.has(term) || !isChatter(term, language))
      .map((term) => this.correct(term))
      .filter((term) => this.weights.has(term) || !verbs.includes(term));
    return { terms, ignoredTerms: typed.length - terms.length };
  }

  private judge(
    indexed: IndexedEntry,
    query: Set<string>,
    relevance: number,
    { closest, overall }: Resemblance,
  ): Omit<Hit, 'ignoredTerms'> {
    const { entry, credit, wordings, pairs, title } = indexed;
    const matched = [...query].filter((term) => credit.has(term));
    const missed = [...query].filter((term) => !credit.has(term));
    const missedTelling = missed.filter((term) => !isEveryday(term, this.language));
    const unknownTerms = missedTelling.filter((term) => !this.weights.has(term)).length;
    const unexplained = this.weigh(missedTelling.filter((term) => this.weights.has(term)));
    // A talkative message has many words to spare, so each further one counts for less.
    const total =
      this.weigh(matched) +
      unexplained +
      UNKNOWN_WEIGHT * Math.sqrt(unknownTerms) +
      EVERYDAY_WEIGHT * Math.sqrt(missed.length - missedTelling.length);
    const telling = matched.filter((term) => !isEveryday(term, this.language));
    const earned = (terms: string[]): number =>
      terms.reduce((sum, term) => sum + credit.get(term)! * this.weigh([term]), 0);
    const coverage = earned(matched) / total;

    let likeness = 0;
    // The question holds a whole keyword or wording of the entry.
    let isNamed = false;
    for (const wording of wordings) {
      const shared = this.weigh(matched.filter((term) => wording.has(term)));
      if (shared === 0) continue;
      const share = shared / this.weigh(wording);
      likeness = Math.max(likeness, (share * shared) / total);
      isNamed ||= share >= 0.8 && shared >= 0.65;
    }
    const sharedPairs = pairsOf([...query]).filter((pair) => pairs.has(pair)).length;
    const score =
      coverage +
      RANKING.likeness * likeness +
      RANKING.relevance * relevance +
      RANKING.closest * closest +
      RANKING.overall * overall +
      RANKING.exact * Number(likeness > 0.95) +
      RANKING.named * Number(isNamed) +
      RANKING.title *
        Math.max(
          0,
          ...telling.filter((term) => title.has(term)).map((term) => this.weigh([term]) ** 2),
        ) +
      RANKING.pair * Math.min(sharedPairs, 3);
    return {
      entry,
      score,
      coverage,
      likeness,
      resemblance: overall,
      hasIdentifier: telling.some((term) => term.length >= 6 && /\d/.test(term)),
      hasJargon: telling.some((term) => !isAmbiguous(term, this.language)),
      evidence: earned(telling),
      unexplained,
      unknownTerms,
    };
  }

  private weigh(terms: Iterable<string>): number {
    let sum = 0;
    for (const term of terms) {
      sum += isEveryday(term, this.language) ? EVERYDAY_WEIGHT : this.weights.get(term)!;
    }
    return sum;
  }

  /** The known term that an unknown one most likely stands for, or the term itself. */
  private correct(term: string): string {
    if (term.length < 6 || /\d/.test(term)) return term;
    if (this.weights.has(term) || isEveryday(term, this.language)) return term;
    return closestTerm(term, this.weights.keys());
  }

  private add(entry: FoundAnswer, text: AnswerText, language: Language): Wording[] {
    const analyse = (wording: string): Wording => {
      const words = tokenize(wording, this.language);
      if (language === this.language) for (const word of words) this.words.add(word);
      return { words, terms: toTerms(words, this.language) };
    };
    const { question, answer, phrasings = [], keywords = [] } = text;
    const analysed = [question, ...phrasings, ...keywords].map(analyse);
    const wordings = analysed.map(({ terms }) => terms);
    const answerTerms = analyse(answer).terms;
    this.index.add({
      id: this.entries.length,
      subject: wordings.flat().join(' '),
      answer: answerTerms.join(' '),
    });
    const credit = new Map(answerTerms.map((term) => [term, MENTION_CREDIT]));
    const soleKeywords = wordings
      .slice(1 + phrasings.length)
      .filter((terms) => terms.length === 1)
      .flat();
    const seen = new Set<string>();
    for (const [position, terms] of wordings.entries()) {
      const isPhrasing = position > 0 && position <= phrasings.length;
      for (const term of new Set(terms)) {
        credit.set(term, isPhrasing && !seen.has(term) ? PHRASING_CREDIT : 1);
        seen.add(term);
      }
    }
    this.entries.push({
      entry,
      wordings: wordings.map((terms) => new Set(terms)),
      subject: seen,
      title: new Set(wordings[0]!.filter((term) => soleKeywords.includes(term))),
      pairs: new Set(wordings.flatMap(pairsOf)),
      credit,
    });
    return analysed;
  }

  /** A term weighs 1 when one entry is about it; less when many share it or none is about it. */
  private weighTerms(): void {
    const credits = new Map<string, number[]>();
    for (const { credit } of this.entries) {
      for (const [term, value] of credit) credits.set(term, [...(credits.get(term) ?? []), value]);
    }
    for (const [term, values] of credits) {
      const spread = values.reduce((sum, value) => sum + value ** 2, 0);
      this.weights.set(term, Math.max(...values) / (1 + 0.35 * Math.log(Math.max(spread, 1))));
    }
  }
}
