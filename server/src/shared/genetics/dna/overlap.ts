import { isNote, note, type Note } from '../notes';
import type { Gene } from '../reference/gene';
import { parseDnaName } from './dna-name';
import { locate } from './locate';

/** The problem, if two of these c. names change the same base or insert at the same place. */
export function findOverlap(names: string[], gene: Gene): Note | undefined {
  const spans = names.flatMap((name) => {
    const parsed = parseDnaName(name);
    const located = parsed && locate(parsed, gene);
    if (!located || isNote(located)) return [];
    const { kind, start, end } = located.change;
    // An insertion lies between two bases, and changes neither.
    return kind === 'ins' ? { name, start: start + 0.5, end: start + 0.5 } : { name, start, end };
  });
  spans.sort((one, other) => one.start - other.start);
  const at = spans.findIndex(({ start }, index) => index > 0 && start <= spans[index - 1]!.end);
  if (at < 0) return undefined;
  return note('OVERLAP', { first: spans[at - 1]!.name, second: spans[at]!.name });
}
