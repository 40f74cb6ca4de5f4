import { SOME_RESIDUE, STOP } from '../bases';
import { note } from '../notes';
import { Gene } from '../reference/gene';
import type { GeneReference } from '../reference/gene-reference';
import { stoppedBy, type NameCheck } from '../result';
import {
  parseProteinName,
  printProteinChange,
  spell,
  typeOfProteinChange,
  upToStop,
  type ProteinChange,
} from './protein-name';

/** Checks the residues that a protein name states. It cannot tell the DNA change. */
export function checkProtein(text: string, gene: Gene): NameCheck {
  const change = parseProteinName(text);
  if (!change) return stoppedBy(note('UNREADABLE'));
  const readAs = printProteinChange(change);
  for (const residue of [change.start, change.end]) {
    if (!residue) continue;
    const { letter, position } = residue;
    const actual = gene.protein[position - 1];
    if (!actual) return stoppedBy(note('NO_SUCH_POSITION', { position }), { readAs });
    if (actual !== letter && actual !== SOME_RESIDUE) {
      const values = { position, stated: spell(letter), actual: spell(actual) };
      return stoppedBy(note('WRONG_RESIDUE', values), { readAs });
    }
  }
  const position = change.start?.position ?? null;
  return stoppedBy(note('PROTEIN_ONLY'), {
    readAs,
    protein: readAs,
    type: change.start ? typeOfProteinChange(change) : null,
    proteinPosition: position,
    domain: position === null ? null : gene.domainAt(position),
  });
}

export type Agreement = 'agrees' | 'contradicts' | 'unknown';

/**
 * Whether a given protein name describes the computed change, however short its spelling.
 * With a reference, a change written at another place in a repeat agrees as well.
 */
export function compareProteinNames(
  given: string,
  computed: string | null,
  reference?: GeneReference,
): Agreement {
  const a = parseProteinName(given);
  const b = computed === null ? null : parseProteinName(computed);
  if (!a || !b || saysNothing(a) || saysNothing(b)) return 'unknown';
  const same = describeAlike(a, b) || (reference && yieldAlike(a, b, Gene.of(reference).protein));
  return same ? 'agrees' : 'contradicts';
}

const saysNothing = ({ kind, start }: ProteinChange): boolean => kind === '?' && !start;

const losesStart = ({ kind, start }: ProteinChange): boolean =>
  kind === '0' || (start?.position === 1 && kind !== '=');

/** Laboratories write a short `fs` even when the first changed codon is a stop. */
const isShortFor = (short: ProteinChange, other: ProteinChange): boolean =>
  short.kind === 'fs' && !short.inserted && !short.stopAt && other.inserted === STOP;

function describeAlike(a: ProteinChange, b: ProteinChange): boolean {
  if (a.kind === '=' && b.kind === '=' && (!a.start || !b.start)) return true;
  if (losesStart(a) && losesStart(b) && (!a.inserted || !b.inserted)) return true;
  if (a.start?.position !== b.start?.position || a.start?.letter !== b.start?.letter) return false;

  if (isShortFor(a, b) || isShortFor(b, a)) return true;
  return (
    a.kind === b.kind &&
    a.end?.position === b.end?.position &&
    a.end?.letter === b.end?.letter &&
    (!a.inserted || !b.inserted || a.inserted === b.inserted) &&
    (!a.stopAt || !b.stopAt || a.stopAt === b.stopAt)
  );
}

function yieldAlike(a: ProteinChange, b: ProteinChange, protein: string): boolean {
  const result = apply(a, protein);
  return result !== null && result === apply(b, protein);
}

/** Null for a name that does not spell out its result, or that does not fit the protein. */
function apply(
  { kind, start, end = start, inserted }: ProteinChange,
  protein: string,
): string | null {
  if (!start || !end || !['sub', 'del', 'dup', 'ins', 'delins'].includes(kind)) return null;
  if ([start, end].some(({ letter, position }) => protein[position - 1] !== letter)) return null;
  const covered = protein.slice(start.position - 1, end.position);
  let replacement = inserted;
  if (kind === 'dup') replacement = covered + covered;
  if (kind === 'ins') replacement = start.letter + inserted + end.letter;
  return upToStop(protein.slice(0, start.position - 1) + replacement + protein.slice(end.position));
}
