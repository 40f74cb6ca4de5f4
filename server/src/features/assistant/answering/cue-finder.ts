import { PhraseList, type Match } from './phrase-list';

/** The cues found in one message. */
export interface Cues<Name extends string> {
  has(name: Name): boolean;
  /** Whether the two cues occur with at most `distance` words from one to the other. */
  near(first: Name, second: Name, distance: number): boolean;
  /** Whether the cue occurs with no `qualifier` in the `distance` words before it. */
  hasWithout(name: Name, qualifier: Name, distance: number): boolean;
}

/**
 * Joins the languages' lists of each cue, so that no rule relies on language detection.
 * Words matched by the `harmless` cue, such as "red and green", are hidden from all the others.
 */
export function createCueFinder<Name extends string>(
  languages: readonly Record<Name | 'harmless', string>[],
  namesAllowingTypos: readonly NoInfer<Name>[] = [],
): (words: readonly string[]) => Cues<Name> {
  const lists = new Map<string, PhraseList>();
  for (const name of Object.keys(languages[0]!) as Name[]) {
    const joined = languages.map((cues) => cues[name]).join('\n');
    lists.set(name, new PhraseList(joined, namesAllowingTypos.includes(name)));
  }

  return (allWords) => {
    const hidden = new Set(lists.get('harmless')!.find(allWords).flat());
    const words = allWords.map((word, position) => (hidden.has(position) ? '' : word));
    const found = new Map<Name, Match[]>();
    const find = (name: Name): Match[] => {
      if (!found.has(name)) found.set(name, lists.get(name)!.find(words));
      return found.get(name)!;
    };
    return {
      has: (name) => find(name).length > 0,
      hasWithout: (name, qualifier, distance) =>
        find(name).some(
          (cue) =>
            !find(qualifier).some(
              (before) => before[0]! <= cue[0]! && cue[0]! - before.at(-1)! <= distance,
            ),
        ),
      near: (first, second, distance) =>
        find(first).some((a) =>
          find(second).some((b) => Math.max(a[0]! - b.at(-1)!, b[0]! - a.at(-1)!) <= distance),
        ),
    };
  };
}
