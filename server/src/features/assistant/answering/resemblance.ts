import type { Language } from '../../../shared/languages';
import { stem } from './terms';

type Vector = Map<string, number>;

export interface Wording {
  words: readonly string[];
  terms: readonly string[];
}

export interface Resemblance {
  /** The mean cosine with the entry's closest wordings, from 0 to 1. */
  closest: number;
  /** The cosine with all its wordings together, from 0 to 1. */
  overall: number;
}

const CLOSEST = 3;

function cosine(a: Vector, b: Vector): number {
  let sum = 0;
  for (const [feature, weight] of a) sum += weight * (b.get(feature) ?? 0);
  return sum;
}

/**
 * Compares how questions are put, with the small words and the word order that search drops.
 * Those alone tell "is it from me" from "what is it for".
 */
export class WordingModel {
  private readonly entryCounts = new Map<string, number>();
  private readonly entries: { each: Vector[]; all: Vector }[];

  constructor(
    private readonly wordings: readonly (readonly Wording[])[],
    private readonly language: Language,
  ) {
    const features = wordings.map((entry) => entry.map((wording) => this.featuresOf(wording)));
    for (const feature of features.flatMap((entry) => [...new Set(entry.flat())])) {
      this.entryCounts.set(feature, (this.entryCounts.get(feature) ?? 0) + 1);
    }
    this.entries = features.map((entry) => ({
      each: entry.map((wording) => this.vectorOf(wording)),
      all: this.vectorOf(entry.flat()),
    }));
  }

  /** Gives the question's resemblance to the entry at a position. */
  compare(question: Wording): (position: number) => Resemblance {
    const asked = this.vectorOf(this.featuresOf(question));
    return (position) => {
      const { each, all } = this.entries[position]!;
      const closest = each
        .map((wording) => cosine(wording, asked))
        .sort((a, b) => b - a)
        .slice(0, CLOSEST);
      return {
        closest: closest.reduce((sum, value) => sum + value) / closest.length,
        overall: cosine(asked, all),
      };
    };
  }

  private featuresOf({ words, terms }: Wording): string[] {
    const stems = words.map((word) => stem(word, this.language));
    const pairs = stems.slice(1).map((word, at) => `${stems[at]} ${word}`);
    return [...new Set([...stems, ...pairs, ...terms.map((term) => `=${term}`)])];
  }

  /** TF-IDF, of unit length. */
  private vectorOf(features: readonly string[]): Vector {
    const vector: Vector = new Map();
    for (const feature of features) vector.set(feature, (vector.get(feature) ?? 0) + 1);
    for (const [feature, count] of vector) {
      const rarity = (this.wordings.length + 1) / ((this.entryCounts.get(feature) ?? 1) + 0.5);
      vector.set(feature, Math.sqrt(count) * Math.log(rarity));
    }
    const length = Math.hypot(...vector.values());
    for (const [feature, weight] of vector) vector.set(feature, weight / length);
    return vector;
  }
}
