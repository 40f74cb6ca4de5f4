// Decides what the text says of each variant's copies.
import type { NameCheck } from '../genetics';
import type { Answer } from './answers';
import { isLargeDeletion } from './large-changes';
import { deal, type NamedStatement, type Naming } from './namings';
import type { Term } from './terms';

const ANSWER_OF: Partial<Record<Term['kind'], Answer>> = {
  heterozygous: 'ONE_COPY',
  oneCopy: 'ONE_COPY',
  homozygous: 'BOTH_COPIES',
  bothCopies: 'BOTH_COPIES',
  otherAllele: 'BOTH_COPIES',
  absent: 'NOT_FOUND',
};

export const isAboutCopies = ({ kind }: Term): boolean =>
  kind === 'genotype' || (kind !== 'otherAllele' && kind in ANSWER_OF);

/** All that a statement with no name may hold, if it is to speak of the variant before it. */
const IN_FIELD = ['caption', 'link', 'and', 'found', 'variant', 'patient', 'relative'];
/** All that may stand between a name and "not detected". */
const BEFORE_ABSENT = ['name', 'link', 'gene', 'place', 'caption'];

function followsName(mark: Term, terms: Term[]): boolean {
  const before = terms.slice(0, terms.indexOf(mark));
  const name = before.findLastIndex(({ kind }) => kind === 'name');
  return name >= 0 && before.slice(name).every(({ kind }) => BEFORE_ABSENT.includes(kind));
}

function assignWithin(statement: NamedStatement): void {
  const { terms, namings } = statement;
  const general = terms.find(({ kind }) => kind === 'general');
  const marks = terms
    .filter(isAboutCopies)
    .filter(({ start }) => start < (general?.start ?? Infinity));
  // Two kinds of name, each with a genotype and a word, at the very most.
  if (marks.length === 0 || marks.length > 4 * namings.length) return;
  if (marks.some((mark) => mark.kind === 'absent' && !followsName(mark, terms))) return;

  const [only] = marks;
  const isForAll =
    marks.length === 1 &&
    only!.kind === 'heterozygous' &&
    (only!.start < namings[0]!.terms[0]!.start || only!.start > namings.at(-1)!.terms[0]!.start);
  const dealt = isForAll ? namings.map(() => marks) : deal(marks, statement);
  for (const [index, own] of dealt?.entries() ?? []) namings[index]!.said.push(...own);
}

/** A word speaks of the variant in its statement, or, as a field, of the one variant above it. */
export function assignCopies(statements: NamedStatement[]): void {
  let above: Naming | undefined;
  let isPastGeneral = false;
  for (const statement of statements) {
    const { terms, namings } = statement;
    if (namings.length > 0) {
      assignWithin(statement);
      above = namings.length === 1 ? namings[0] : undefined;
      isPastGeneral = false;
    } else {
      const isField =
        terms.every((term) => isAboutCopies(term) || IN_FIELD.includes(term.kind)) &&
        (!isPastGeneral || terms.some(({ kind }) => kind === 'caption'));
      if (isField) above?.said.push(...terms.filter(isAboutCopies).slice(0, 3));
    }
    isPastGeneral ||= terms.some(({ kind }) => kind === 'general');
  }
}

function answerOfGenotype(genotype: string, { vcf }: NameCheck): Answer | null {
  const alleles = genotype.toUpperCase().split(/[/|]/);
  const [usual, changed] = /\d/.test(genotype) ? ['0', '1'] : [vcf?.ref, vcf?.alt];
  if (!alleles.every((allele) => allele === usual || allele === changed)) return null;
  const count = alleles.filter((allele) => allele === changed).length;
  return count === 2 ? 'BOTH_COPIES' : count === 1 ? 'ONE_COPY' : 'NOT_FOUND';
}

/** One answer for each thing said of a variant: null where it cannot be read as one. */
export function answersOf({ said }: Naming, check: NameCheck): (Answer | null)[] {
  // A second word is left over from some other variant, or some other person.
  const words = said.filter(({ kind }) => kind !== 'genotype' && kind !== 'otherAllele');
  if (words.length > 1 || said.filter(({ kind }) => kind === 'genotype').length > 1) return [null];
  const isCopyNumber = isLargeDeletion(check) || /\?|\)dup| duplication/.test(check.readAs ?? '');
  return said.map(({ kind, text }) => {
    if (kind === 'genotype') return answerOfGenotype(text, check);
    // Beside a deletion, "two copies" may count the copies that are left.
    return isCopyNumber && (kind === 'oneCopy' || kind === 'bothCopies') ? null : ANSWER_OF[kind]!;
  });
}
