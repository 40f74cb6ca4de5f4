export interface Wording {
  words: readonly string[];
  terms: readonly string[];
}

const PIECE = 4;
const ROOT = 6;
/** How much more a feature says when one subject has it all to itself. */
const SHARPNESS = 10;

/** Pieces of words outlast typos and endings. Pairs alone tell "is it from me" from "what is it for". */
function featuresOf({ words, terms }: Wording): Set<string> {
  const features = new Set(terms.map((term) => `=${term}`));
  for (const [at, word] of words.entries()) {
    const padded = ` ${word} `;
    for (let start = 0; start === 0 || start + PIECE <= padded.length; start++) {
      features.add(padded.slice(start, start + PIECE));
    }
    features.add(`^${word.slice(0, ROOT)}`);
    if (at > 0) features.add(`${words[at - 1]!.slice(0, ROOT - 1)}+${word.slice(0, ROOT - 1)}`);
  }
  return features;
}

/** How much a question sounds like each subject's wordings, in the manner of naive Bayes. */
export class Resemblance {
  /** For each feature: a subject's position, then the feature's weight for it, and so on. */
  private readonly postings = new Map<string, number[]>();

  private readonly subjects: number;

  constructor(wordings: readonly (readonly Wording[])[]) {
    this.subjects = wordings.length;
    const sizes = wordings.map((own, subject) => {
      let size = 0;
      for (const features of own.map(featuresOf)) {
        size += features.size;
        for (const feature of features) {
          const list = this.postings.get(feature);
          if (!list) this.postings.set(feature, [subject, 1]);
          else if (list.at(-2) === subject) list[list.length - 1]!++;
          else list.push(subject, 1);
        }
      }
      return size;
    });
    const usual = sizes.reduce((sum, size) => sum + size, 0) / sizes.length;
    for (const [feature, list] of this.postings) {
      const uses = list.reduce((sum, value, at) => sum + (at % 2) * value, 1);
      for (let at = 0; at < list.length; at += 2) {
        // A subject with few wordings has had fewer chances to use it.
        const share =
          (list[at + 1]! / uses) * Math.sqrt(usual / Math.max(sizes[list[at]!]!, usual / 4));
        list[at + 1] = Math.log1p(SHARPNESS * share);
      }
      // A list that has grown keeps room for more, which would double the index.
      this.postings.set(feature, list.slice());
    }
  }

  /** A score for each subject, which grows with the root of the question's length. */
  of(question: Wording): number[] {
    const scores = new Array<number>(this.subjects).fill(0);
    const features = featuresOf(question);
    for (const feature of features) {
      const list = this.postings.get(feature) ?? [];
      for (let at = 0; at < list.length; at += 2) scores[list[at]!]! += list[at + 1]!;
    }
    return scores.map((score) => score / Math.sqrt(features.size || 1));
  }
}
