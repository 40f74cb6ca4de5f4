// Deletions and duplications of whole exons, which reports often give in words.
import type { GeneReference, NameCheck } from '../genetics';
import { note } from '../genetics/notes';
import { stoppedBy } from '../genetics/result';
import type { LargeChange, Name, Statement, Term } from './terms';

/** How many terms may stand between "deletion" and what was deleted. */
const REACH = 6;
const BETWEEN = ['link', 'gene', 'heterozygous', 'homozygous', 'oneCopy', 'found', 'large'];
/** By convention, a change of this many bases is no longer a small one. */
const LARGE_FROM = 50;

/** One English spelling for each, which this file reads back as the same change. */
function spell({ kind, extent }: LargeChange): string {
  if (extent === null) return `large ${kind}`;
  if (extent === 'whole') return `whole gene ${kind}`;
  const [first, last] = extent;
  return first === last ? `exon ${first} ${kind}` : `exons ${first}-${last} ${kind}`;
}

function nameInWords(inWords: LargeChange, { exonLengths }: GeneReference): Name {
  const { kind, extent } = inWords;
  const written = spell(inWords);
  const [first, last] = Array.isArray(extent) ? extent : [1, 1];
  const fits = first >= 1 && first <= last && last <= (exonLengths.length || last);
  const type = kind === 'deletion' ? 'DELETION' : 'DUPLICATION';
  const check = fits
    ? stoppedBy(note('IMPRECISE'), { type, readAs: written })
    : stoppedBy(note('UNREADABLE'));
  return { form: 'words', written, inWords, check: { ...check, input: written } };
}

/** The terms on one side of a word, up to the first that cannot be part of its phrase. */
function phraseFrom(statement: Statement, at: number, step: 1 | -1): Term[] {
  const phrase: Term[] = [];
  for (let distance = 1; distance <= REACH; distance++) {
    const term = statement[at + step * distance];
    // "Deleção no éxon 1", a deletion in that exon, may be of a single base.
    if (!term || (term.text === 'no' && statement[at + step * distance + 1]?.kind === 'exons'))
      break;
    phrase.push(term);
    if (!BETWEEN.includes(term.kind)) break;
  }
  return phrase;
}

function extentOf({ kind, text }: Term): LargeChange['extent'] {
  if (kind === 'whole') return 'whole';
  const numbers = text.match(/\d+/g)!.map(Number);
  return [numbers[0]!, numbers.at(-1)!];
}

/** Turns each "deletion" that says what was deleted into a name. */
export function nameLargeChanges(statement: Statement, reference: GeneReference): void {
  const taken = new Set<Term>();
  for (const [at, term] of statement.entries()) {
    if (term.kind !== 'loss' && term.kind !== 'gain') continue;
    const [after, before] = [phraseFrom(statement, at, 1), phraseFrom(statement, at, -1)];
    const around = [...after, ...before].filter((other) => !taken.has(other));
    const part = around.find(({ kind }) => kind === 'exons' || kind === 'whole');
    const sizes = around.filter(({ kind }) => kind === 'large');
    const ofGene = [before[0], ...after].some((other) => other?.kind === 'gene');
    // "Loss" and "total loss" are said of sight too.
    const isOfSight = /^(?:loss|perda)$/.test(term.text) && !/[\d -]/.test(part?.text ?? '');
    if (isOfSight || (!part && sizes.length === 0 && !ofGene)) continue;

    for (const used of part ? [part, ...sizes] : sizes) {
      used.isAccounted = true;
      taken.add(used);
    }
    const kind = term.kind === 'loss' ? 'deletion' : 'duplication';
    term.name = nameInWords({ kind, extent: part ? extentOf(part) : null }, reference);
    term.kind = 'name';
  }
}

/** Whether a name, in words or by its ends, takes away a large part of the gene. */
export function isLargeDeletion({ status, cdna, genomic, readAs }: NameCheck): boolean {
  const name = cdna ?? genomic ?? readAs ?? '';
  if (status === 'invalid' || name.includes('[')) return false;
  if (name.endsWith(' deletion') || /\)_.*del|_\(.*del|\?.*del/.test(name)) return true;
  const [, from, fromOffset, afterStop, to, toOffset] =
    /[cg]\.(-?\d+)([-+]\d+)?_(\*)?(-?\d+)([-+]\d+)?del/.exec(name) ?? [];
  if (!from) return false;
  const length = Number(to) + Number(toOffset ?? 0) - Number(from) - Number(fromOffset ?? 0) + 1;
  // Positions past the stop count from it, so only what the engine found too large is known to be.
  return afterStop ? status === 'not_computable' : length >= LARGE_FROM;
}
