// Sorts a message by what it tells of, with weights that bench/assistant/train.ts fits to labelled
// messages. It knows words, and cues: lists of words that mean alike, which the languages share.
import { readFileSync } from 'node:fs';
import { namedLists, readLists, type PhraseList } from '../../../platform/language';
import { packagePath } from '../../../platform/paths';
import type { Language } from '../../../shared/languages';

export type Task = 'warning' | 'advice';
/** For each feature: what it adds to the odds that any label applies, then to each label's. */
export type Weights = Map<string, number[]>;

/** How far apart two cues can be and still belong together. */
const CLAUSE = 6;
/** How far a "no" reaches. */
const DENIED = 3;
/** A word's start stands for all its endings, and for most of its misspellings. */
const ROOT = 5;

interface Cue {
  name: string;
  from: number;
  to: number;
}

export class FeatureReader {
  private readonly lists: Record<Language, Map<string, PhraseList>>;

  constructor(task: Task) {
    this.lists = readLists(
      `${task}-cues`,
      (lists: Record<string, string>) => new Map(namedLists(lists)),
    );
  }

  read(words: readonly string[], language: Language): string[] {
    const roots = words.map((word) => (/\d/.test(word) ? '#' : word.slice(0, ROOT)));
    const features = ['<bias>', ...roots];
    for (const [at, root] of roots.slice(1).entries()) features.push(`${roots[at]} ${root}`);

    // Russian cues cannot be mistaken for another language's words, so they are always tried.
    const cues = [...new Set([language, 'ru' as const])].flatMap((code) =>
      this.cuesIn(words, code),
    );
    for (const cue of cues) {
      features.push(`<${cue.name}>`);
      for (const other of cues) {
        const gap = Math.max(cue.from - other.to, other.from - cue.to);
        if (cue.name < other.name && gap <= CLAUSE) features.push(`<${cue.name} ${other.name}>`);
      }
    }
    return [...new Set(features)];
  }

  /** Words that are `harmless` together, such as "red and green", are hidden from the other cues. */
  private cuesIn(allWords: readonly string[], language: Language): Cue[] {
    const lists = this.lists[language];
    const placesOf = (name: string): number[] => lists.get(name)?.find(allWords).flat() ?? [];
    const hidden = new Set(placesOf('harmless'));
    const words = allWords.map((word, at) => (hidden.has(at) ? '' : word));
    const notDenials = placesOf('notDenial');
    const denials = placesOf('denial').filter((at) => !notDenials.includes(at));
    return [...lists].flatMap(([name, list]) =>
      list.find(words).flatMap((match) => {
        const cue = { name, from: match[0]!, to: match.at(-1)! };
        const isDenied = denials.some((at) => at < cue.from && cue.from - at <= DENIED);
        return isDenied ? [cue, { ...cue, name: `no-${name}` }] : [cue];
      }),
    );
  }
}

export function softmax(scores: number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one / total);
}

export const weightsPath = (task: Task): string =>
  packagePath('server/language', `${task}-weights.tsv`);

export interface Verdict<Label> {
  /** That any label applies. */
  chance: number;
  /** If one does, which: likeliest first. The shares add up to 1. */
  labels: { label: Label; share: number }[];
  features: readonly string[];
}

/** Two logistic regressions: whether, and if so, which. */
export function verdictOf<Label>(
  features: string[],
  weights: Weights,
  labels: readonly Label[],
): Verdict<Label> {
  const scores = [0, ...labels.map(() => 0)];
  for (const feature of features) {
    weights.get(feature)?.forEach((weight, column) => (scores[column]! += weight));
  }
  const shares = softmax(scores.slice(1)).map((share, at) => ({ label: labels[at]!, share }));
  return {
    chance: 1 / (1 + Math.exp(-scores[0]!)),
    labels: shares.sort((a, b) => b.share - a.share),
    features,
  };
}

/** Its files are read at the first message, as most commands never ask one. */
export function classifierOf<Label>(
  task: Task,
): (words: readonly string[], language: Language) => Verdict<Label> {
  function load(): { reader: FeatureReader; labels: Label[]; weights: Weights } {
    const lines = readFileSync(weightsPath(task), 'utf8').trim().split(/\r?\n/);
    const [[, , ...labels] = [], ...rows] = lines.map((line) => line.split('\t'));
    const weights = new Map(rows.map(([feature, ...row]) => [feature!, row.map(Number)]));
    return { reader: new FeatureReader(task), labels: labels as Label[], weights };
  }
  let model: ReturnType<typeof load> | undefined;
  return (words, language) => {
    const { reader, labels, weights } = (model ??= load());
    return verdictOf(reader.read(words, language), weights, labels);
  };
}
