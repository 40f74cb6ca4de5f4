/** The bases that each IUPAC code stands for. */
// prettier-ignore
const MEANINGS: Record<string, string> = {
  A: 'A', C: 'C', G: 'G', T: 'T', R: 'AG', Y: 'CT', S: 'CG', W: 'AT',
  K: 'GT', M: 'AC', B: 'CGT', D: 'AGT', H: 'ACT', V: 'ACG', N: 'ACGT',
};
const CODES = 'ACGTRYSWKMBDHVN';
const COMPLEMENTS = 'TGCAYRSWMKVHDBN';

/** The standard genetic code, with codons in the order TTT, TTC, TTA, TTG, TCT… */
const GENETIC_CODE = 'FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG';
const CODON_ORDER = 'TCAG';

export const STOP = '*';
/** An amino acid, though unknown bases hide which. */
export const SOME_RESIDUE = 'X';
/** Unknown bases hide even whether this is a stop. */
export const MAYBE_STOP = '?';

export function isKnown(base: string): boolean {
  return base === 'A' || base === 'C' || base === 'G' || base === 'T';
}

export function allKnown(bases: string): boolean {
  return !/[^ACGT]/.test(bases);
}

export function isSequence(text: string): boolean {
  return /^[ACGTRYSWKMBDHVN]+$/.test(text);
}

/** Whether two runs of bases could be the same, whatever their unknown bases are. */
export function couldMatch(first: string, second: string): boolean {
  if (first === second) return true;
  return (
    first.length === second.length &&
    [...first].every((code, index) =>
      [...meaningOf(code)].some((base) => meaningOf(second.charAt(index)).includes(base)),
    )
  );
}

export function reverseComplement(bases: string): string {
  let result = '';
  for (let index = bases.length - 1; index >= 0; index--) {
    result += COMPLEMENTS.charAt(CODES.indexOf(bases.charAt(index)));
  }
  return result;
}

function meaningOf(code: string): string {
  return MEANINGS[code] ?? '';
}

function decode(codon: string): string {
  let indexes = [0];
  for (const code of codon) {
    indexes = indexes.flatMap((index) =>
      [...meaningOf(code)].map((base) => index * 4 + CODON_ORDER.indexOf(base)),
    );
  }
  const residues = new Set(indexes.map((index) => GENETIC_CODE.charAt(index)));
  if (residues.size === 1) return [...residues].join('');
  return residues.has(STOP) ? MAYBE_STOP : SOME_RESIDUE;
}

/** Indexed by five bits of each letter, and filled as codons are met. */
const codonTable = new Array<string>(1 << 15).fill('');

/**
 * The one-letter residue of the codon at an offset; empty if the bases run out.
 * Unknown bases matter only if they could change it: GCN is alanine.
 */
export function translateCodon(bases: string, at: number): string {
  if (at + 3 > bases.length) return '';
  let key = 0;
  for (let index = at; index < at + 3; index++) key = (key << 5) | (bases.charCodeAt(index) & 31);
  return (codonTable[key] ||= decode(bases.slice(at, at + 3)));
}

export function translate(bases: string): string {
  let residues = '';
  for (let at = 0; at < bases.length; at += 3) residues += translateCodon(bases, at);
  return residues;
}
