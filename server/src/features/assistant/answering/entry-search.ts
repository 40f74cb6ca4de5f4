import MiniSearch from 'minisearch';
import { LANGUAGES, type Language } from '../../../shared/languages';
import { editDistance } from './spelling';
import { isChatter, isEveryday, toTerms } from './terms';
import { tokenize } from './tokenize';
import type { EntryText, FoundEntry, KnowledgeEntry } from './types';

export interface Hit {
  entry: FoundEntry;
  score: number;
  /** The share of the question's meaning that the entry accounts for, from 0 to 1. */
  coverage: number;
  /** How closely the question matches one of the entry's own wordings, from 0 to 1. */
  likeness: number;
  /** The weight of the question's telling terms that the entry is about, not just mentions. */
  evidence: number;
  /** The question holds a whole keyword or wording of the entry. */
  isNamed: boolean;
  /** The weight of the question's telling terms that only other entries use. */
  unexplained: number;
  /** How many of the question's terms no entry uses. */
  unknownTerms: number;
}

interface IndexedEntry {
  entry: FoundEntry;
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
const RANKING = { likeness: 0.6, relevance: 1, exact: 0.7, named: 0.15, pair: 0.15, title: 0.4 };

function pairsOf(terms: readonly string[]): string[] {
  return terms.slice(1).map((term, at) => [terms[at], term].sort().join(' '));
}

/** The entries as seen from one language. MiniSearch finds candidates, which are then judged. */
export class EntrySearch {
  private readonly entries: IndexedEntry[] = [];
  private readonly words = new Set<string>();
  private readonly weights = new Map<string, number>();
  private readonly index = new MiniSearch({
    fields: ['subject', 'answer'],
    tokenize: (text) => text.split(' '),
    searchOptions: { boost: { subject: 3 } },
  });

  constructor(
    entries: readonly KnowledgeEntry[],
    private readonly language: Language,
  ) {
    for (const entry of entries) {
      // An untranslated entry can still be found by the names and numbers in it.
      const written = [language, ...LANGUAGES].find((code) => entry.text[code]?.answer.trim());
      if (written) this.add(entry, entry.text[written]!, written);
    }
    this.weighTerms();
  }

  usesWord(word: string): boolean {
    return this.words.has(word);
  }

  mentions(term: string): boolean {
    return this.weights.has(term);
  }

  entry(slug: string): FoundEntry | undefined {
    return this.entries.find(({ entry }) => entry.slug === slug)?.entry;
  }

  firstEntries(count: number): FoundEntry[] {
    return this.entries.slice(0, count).map(({ entry }) => entry);
  }

  /** Whether the entry's question, phrasings or keywords hold all these terms. */
  isAbout(entry: FoundEntry, terms: readonly string[]): boolean {
    const indexed = this.entries.find((candidate) => candidate.entry === entry);
    return terms.every((term) => indexed?.subject.has(term));
  }

  /** Best first. */
  search(typedTerms: readonly string[]): Hit[] {
    const terms = [...new Set(typedTerms)]
      .filter((term) => this.weights.has(term) || !isChatter(term, this.language))
      .map((term) => this.correct(term));
    const query = new Set(terms);
    const results = this.index.search([...query].join(' '), {
      boostTerm: (term) => (isEveryday(term, this.language) ? 0.3 : 1),
    });
    // MiniSearch multiplies by the number of matched terms, which favours long entries.
    const ranked = results
      .map(({ id, score, queryTerms }) => ({ id: id as number, bm25: score / queryTerms.length }))
      .sort((a, b) => b.bm25 - a.bm25)
      .slice(0, CANDIDATES);
    return ranked
      .map(({ id, bm25 }) => this.judge(this.entries[id]!, query, bm25 / ranked[0]!.bm25))
      .sort((a, b) => b.score - a.score);
  }

  private judge(indexed: IndexedEntry, query: Set<string>, relevance: number): Hit {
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
      evidence: earned(telling),
      isNamed,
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
    const limit = term.length >= 9 ? 2 : 1;
    let best = term;
    let least = limit + 1;
    for (const known of this.weights.keys()) {
      if (known[0] !== term[0] || known.length < 5) continue;
      // A misspelt ending also escapes the stemmer, leaving a longer or shorter stem.
      const sameStart =
        Math.abs(known.length - term.length) <= 3 &&
        (term.startsWith(known) || known.startsWith(term));
      const distance = sameStart ? 1 : editDistance(term, known, limit);
      if (distance < least) [best, least] = [known, distance];
    }
    return best;
  }

  private add({ slug, sources }: KnowledgeEntry, text: EntryText, language: Language): void {
    const analyse = (wording: string): string[] => {
      const words = tokenize(wording, this.language);
      if (language === this.language) for (const word of words) this.words.add(word);
      return toTerms(words, this.language);
    };
    const { question, answer, phrasings = [], keywords = [] } = text;
    const wordings = [question, ...phrasings, ...keywords].map(analyse);
    const answerTerms = analyse(answer);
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
      entry: { slug, language, question, answer, sources },
      wordings: wordings.map((terms) => new Set(terms)),
      subject: seen,
      title: new Set(wordings[0]!.filter((term) => soleKeywords.includes(term))),
      pairs: new Set(wordings.flatMap(pairsOf)),
      credit,
    });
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
