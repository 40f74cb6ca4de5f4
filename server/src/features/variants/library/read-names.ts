import {
  checkName,
  compareProteinNames,
  findNames,
  type FoundVariant,
  type GeneReference,
} from '../../../shared/genetics';
import type { Combination } from './lookup.types';

export const MAX_NAMES = 20;

/** The standard name to look up: the most exact that was given. Null if there is none. */
export function standardName({ status, cdna, protein, rsId }: FoundVariant): string | null {
  return status === 'invalid' ? null : (cdna ?? protein ?? rsId);
}

const BASES = ['A', 'C', 'G', 'T'];

/** A genomic position with no change names no variant, but we can ask which was meant. */
function substitutionsAt(input: string, reference: GeneReference): string[] {
  if (!/^[\w.: -]{0,30}\d{6}$/.test(input)) return [];
  const fitting = BASES.flatMap((from) =>
    BASES.filter((to) => to !== from).flatMap((to) => {
      const { status, cdna } = checkName(`${input}${from}>${to}`, reference);
      return status !== 'invalid' && cdna ? [cdna] : [];
    }),
  );
  // Where we do not know the reference base, every pair fits.
  return fitting.length < BASES.length ? fitting : [];
}

/** The variants that the texts name, or null past a limit. A text that names none is unreadable. */
export function readNames(texts: string[], reference: GeneReference): FoundVariant[] | null {
  const names: FoundVariant[] = [];
  for (const text of texts) {
    const { variants, tooLong } = findNames(text, reference);
    if (tooLong) return null;
    if (variants.length === 0) variants.push({ ...checkName(text, reference), zygosity: null });

    for (const variant of variants) {
      if (variant.problems[0]?.code === 'UNREADABLE') {
        variant.candidates = substitutionsAt(variant.input, reference);
      }
      const name = standardName(variant);
      const twin = name && names.find((earlier) => standardName(earlier) === name);
      if (!twin) names.push(variant);
      else if (variant.zygosity !== 'heterozygous') twin.zygosity ??= 'homozygous';
    }
  }
  return names.length > MAX_NAMES ? null : names;
}

export interface MatchedName extends FoundVariant {
  matches: { id: string }[];
}

/** A parent may well take a variant's c. name and its p. name for two variants. */
function mayBeOneVariant(a: MatchedName, b: MatchedName): boolean {
  if (a.cdna && b.cdna) return false;
  if (a.matches.some(({ id }) => b.matches.some((other) => other.id === id))) return true;
  if (a.protein && b.protein) return compareProteinNames(a.protein, b.protein) !== 'contradicts';
  // An rsID that we do not list could stand for anything but another rsID.
  const isUnknownRsId = (name: MatchedName): boolean =>
    !name.cdna && !name.protein && name.matches.length === 0;
  return !(a.rsId && b.rsId && a.rsId !== b.rsId) && [a, b].some(isUnknownRsId);
}

export function combinationOf(names: MatchedName[]): Combination | null {
  const ours = names.filter(({ otherGene }) => !otherGene);
  if (!ours.some(standardName)) return null;
  const isCountable = (name: MatchedName): boolean =>
    standardName(name) !== null &&
    !name.notes.some(({ code }) =>
      ['SAME_COPY', 'NO_CHANGE', 'PROTEIN_CONTRADICTS'].includes(code),
    );
  if (ours.length > 2 || !ours.every(isCountable)) return 'UNCLEAR';

  const [first, second] = ours;
  const isTwice = ours.some(({ zygosity }) => zygosity === 'homozygous');
  if (!first || !second) return isTwice ? 'SAME_TWICE' : 'ONE';
  return isTwice || mayBeOneVariant(first, second) ? 'UNCLEAR' : 'TWO';
}
