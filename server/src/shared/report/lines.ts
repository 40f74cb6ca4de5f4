// The report's own words about a variant, for its reader to judge.
import { isAboutCopies } from './copies';
import type { Naming } from './namings';
import type { Term } from './terms';

const MOST_LINES = 6;
const LONGEST_LINE = 400;
/** How far below a name a line may still be about it. */
const REACH = 12;

function clip(line: string, around: string): string {
  if (line.length <= LONGEST_LINE) return line;
  const from = Math.max(0, line.indexOf(/\d+/.exec(around)?.[0] ?? '') - LONGEST_LINE / 2);
  const to = from + LONGEST_LINE;
  return `${from > 0 ? '…' : ''}${line.slice(from, to)}${to < line.length ? '…' : ''}`;
}

/** The lines that name it or its gene, and those below that may say whether it was found. */
export function linesAbout(namings: Naming[], terms: Term[], lines: string[]): string[] {
  const numbers = new Set<number>();
  for (const { terms: names, gene } of namings) {
    for (const { line } of gene ? [...names, gene] : names) numbers.add(line);
    const last = names.at(-1)!;
    const below = terms.filter(({ line }) => line > last.line && line <= last.line + REACH);
    const next = below.find(({ kind }) => kind === 'name')?.line ?? Infinity;
    for (const term of below.filter(({ line }) => line < next)) {
      const isUnreadSequel = term.line === below[0]!.line && !term.isAccounted;
      if (isUnreadSequel || isAboutCopies(term) || term.text.startsWith('result')) {
        numbers.add(term.line);
      }
    }
  }
  return [...numbers]
    .slice(0, MOST_LINES)
    .sort((a, b) => a - b)
    .map((number) => clip(lines[number]?.trim() ?? '', namings[0]!.terms[0]!.text));
}
