import {
  checkName,
  compareProteinNames,
  findNames,
  type FoundVariant,
  type GeneReference,
  type Zygosity,
} from '../../../shared/genetics';
import { isLoneLabel } from '../../../shared/genetics/text/labels';
import type { Combination } from './lookup.types';

export const MAX_NAMES = 20;

/** The standard name to look up: the most exact that was given. Null if there is none. */
export function standardName(name: FoundVariant): string | null {
  const { status, cdna, genomic, protein, rsId, readAs } = name;
  if (status === 'invalid') return null;
  return cdna ?? genomic ?? protein ?? (readAs?.startsWith('g.') ? readAs : (rsId ?? readAs));
}

export interface TypedName extends FoundVariant {
  /** The whole text, if it names nothing else. A record may be stored under just that. */
  wholeText: string | null;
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

/** A gene alone in one box is the gene of the variant in the other. */
function withGeneCarriedOver(texts: string[]): string[] {
  const label = texts.find(isLoneLabel);
  const other = texts.find((text) => text && !isLoneLabel(text));
  return label && other ? [`${label} ${other}`] : texts;
}

/** One variant in both boxes is two copies, unless the boxes hold two kinds of name for it. */
function zygosityOfTwins(a: FoundVariant, b: FoundVariant): Zygosity {
  const stated = [a.zygosity, b.zygosity];
  if (stated.includes('heterozygous') || stated.includes('unclear')) return 'unclear';
  if (stated.includes('homozygous')) return 'homozygous';
  const isRepeated =
    a.input.toLowerCase() === b.input.toLowerCase() ||
    [a, b].every(({ readAs }) => readAs?.startsWith('c.'));
  return isRepeated ? 'homozygousByRepetition' : 'unclear';
}

/** The variants that the texts name, or null past a limit. A text that names none is unreadable. */
export function readNames(texts: string[], reference: GeneReference): TypedName[] | null {
  const names: TypedName[] = [];
  for (const text of withGeneCarriedOver(texts)) {
    const { variants, tooLong } = findNames(text, reference);
    if (tooLong) return null;
    if (variants.length === 0) variants.push({ ...checkName(text, reference), zygosity: null });

    for (const variant of variants) {
      if (variant.problems[0]?.code === 'UNREADABLE') {
        variant.candidates = substitutionsAt(variant.input, reference);
      }
      const name = standardName(variant);
      const twin = name && names.find((earlier) => standardName(earlier) === name);
      if (!twin) names.push({ ...variant, wholeText: variants.length === 1 ? text : null });
      else twin.zygosity = zygosityOfTwins(twin, variant);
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

/** The boxes of the page hold one person's result. A conversation may be about anyone's. */
export type Setting = 'page' | 'conversation';

export function combinationOf(names: MatchedName[], setting: Setting): Combination | null {
  const ours = names.filter(({ otherGene }) => !otherGene);
  if (!ours.some(standardName)) return null;
  const isCountable = (name: MatchedName): boolean =>
    standardName(name) !== null &&
    standardName(name) === (name.cdna ?? name.protein ?? name.rsId) &&
    !name.notes.some(({ code }) =>
      ['SAME_COPY', 'NO_CHANGE', 'PROTEIN_CONTRADICTS'].includes(code),
    );
  if (ours.length > 2 || !ours.every(isCountable)) return 'UNCLEAR';

  const [first, second] = ours;
  const zygosity = first?.zygosity;
  if (
    setting === 'conversation' &&
    (second || !zygosity || zygosity === 'homozygousByRepetition')
  ) {
    return 'UNCLEAR';
  }
  const isTwice = ours.some((name) => name.zygosity?.startsWith('homozygous'));
  if (!first || !second) return isTwice ? 'SAME_TWICE' : zygosity === 'unclear' ? 'UNCLEAR' : 'ONE';
  return isTwice || mayBeOneVariant(first, second) ? 'UNCLEAR' : 'TWO';
}
