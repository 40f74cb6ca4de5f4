// Joins the names that stand together for one variant: `chr9:2718166G>T c.427G>T (p.Glu143*)`.
import { compareProteinNames, type GeneReference, type NameCheck } from '../genetics';
import { note } from '../genetics/notes';
import { canonicalProteinName } from '../genetics/protein/protein-name';
import { isLargeDeletion } from './large-changes';
import type { Name, Statement, Term } from './terms';

export type NameTerm = Term & { name: Name };

/** One place where the text names a variant. */
export interface Naming {
  terms: NameTerm[];
  /** The gene that the text seems to give it, and whether it surely does. */
  gene?: Term;
  hasSureGene: boolean;
  /** What the text says of its copies there. */
  said: Term[];
  /** Its names disagree, or do not stand clearly apart from another variant's. */
  isInDoubt: boolean;
}

export interface NamedStatement {
  terms: Statement;
  namings: Naming[];
}

const BY_EXACTNESS: Name['form'][] = ['cdna', 'genomic', 'protein', 'rsId', 'words'];

export function leadOf(terms: NameTerm[]): Name {
  const rank = ({ name }: NameTerm): number => BY_EXACTNESS.indexOf(name.form);
  return terms.reduce((best, term) => (rank(term) < rank(best) ? term : best)).name;
}

/** The standard name to look up: the most exact that was given. Null if there is none. */
export function standardName(check: NameCheck): string | null {
  const { status, cdna, genomic, protein, rsId, readAs } = check;
  if (status === 'invalid') return null;
  return cdna ?? genomic ?? protein ?? (readAs?.startsWith('g.') ? readAs : (rsId ?? readAs));
}

export const isNameTerm = (term: Term): term is NameTerm => term.kind === 'name';
const isDna = ({ form }: Name): boolean => form === 'cdna' || form === 'genomic';

/** Whether two names are known to mean one variant. */
export function agree(a: Name, b: Name, reference: GeneReference): boolean {
  if ((standardName(a.check) ?? a.written) === (standardName(b.check) ?? b.written)) return true;
  const [protein, other] = a.form === 'protein' ? [a, b] : [b, a];
  return (
    protein.form === 'protein' &&
    isDna(other) &&
    compareProteinNames(protein.written, other.check.protein, reference) === 'agrees'
  );
}

/** The leading name's check, with what the other names add to it. */
export function checkOf(terms: NameTerm[], reference: GeneReference): NameCheck {
  const lead = leadOf(terms);
  const check = { ...lead.check, notes: [...lead.check.notes] };
  for (const { name } of terms) {
    if (name.form === 'rsId') check.rsId ??= name.check.rsId;
    const stated = name.form === 'protein' && name !== lead && canonicalProteinName(name.written);
    if (!stated) continue;
    check.statedProtein ??= stated;
    if (compareProteinNames(stated, check.protein, reference) === 'contradicts') {
      check.notes.push(note('PROTEIN_CONTRADICTS', { stated, computed: check.protein! }));
    }
  }
  return check;
}

const JOINS = ['and', 'sign', 'ordinal', 'otherAllele'];
const COPIES = ['heterozygous', 'homozygous', 'oneCopy', 'bothCopies', 'absent'];
const hasAny = (terms: Term[], kinds: string[]): boolean =>
  terms.some(({ kind }) => kinds.includes(kind));

export function findNamings(statements: Statement[], reference: GeneReference): NamedStatement[] {
  const allNames = statements.flat().filter(isNameTerm);

  /** Whether a name is one more for the variant before it. */
  function continues(naming: Naming, name: Name, between: Term[], isBeside: boolean): boolean {
    const lead = leadOf(naming.terms);
    if (hasAny(between, JOINS) || naming.terms.some((it) => it.name.form === name.form))
      return false;
    if (!isBeside && between.some(({ kind, otherGene }) => kind === 'gene' || otherGene))
      return false;
    if (agree(lead, name, reference)) return true;

    const pair = [lead, name];
    if (name.form === 'rsId') return isBeside || between.at(-1)?.kind === 'word';
    if (hasAny(between, COPIES)) return false;
    if (lead.form === 'rsId') return isBeside;
    const inWords = pair.find((it) => it.inWords);
    if (inWords) {
      const other = pair.find((it) => it !== inWords)!;
      const isDescribed = inWords.inWords!.extent
        ? isLargeDeletion(other.check)
        : isDna(other) && other.written.includes(inWords.inWords!.kind.slice(0, 3));
      return isBeside && isDescribed;
    }
    // Another gene's names fit ours only by chance, so they cannot be held against each other.
    if (pair.every(({ check }) => check.status === 'invalid')) return true;
    if (pair.every(isDna)) return isBeside && pair.some(({ check }) => check.otherGene);
    const protein = pair.find(({ form }) => form === 'protein')!;
    return isBeside && !allNames.some((it) => isDna(it.name) && agree(it.name, protein, reference));
  }

  let last: Naming | undefined;
  let between: Term[] = [];
  return statements.map((terms) => {
    const namings: Naming[] = [];
    for (const term of terms) {
      if (!isNameTerm(term)) {
        between.push(term);
        continue;
      }
      const isBeside = namings.length > 0;
      const joint = isBeside && between.length === 1 ? between[0]! : undefined;
      const isOtherAllele = joint?.kind === 'otherAllele';
      if (isOtherAllele || joint?.kind === 'sign') joint.isAccounted = true;

      if (last && isOtherAllele && agree(last.terms.at(-1)!.name, term.name, reference)) {
        last.said.push({ ...joint, kind: 'otherAllele' });
      } else if (last && continues(last, term.name, between, isBeside)) {
        last.terms.push(term);
      } else {
        // Two kinds of name side by side may be one variant's, with a slip in one of them.
        const isInDoubt =
          isBeside &&
          leadOf(last!.terms).form !== term.name.form &&
          !hasAny(between, [...JOINS, ...COPIES]) &&
          !allNames.some((it) => it !== term && agree(it.name, term.name, reference));
        last = { terms: [term], hasSureGene: false, said: [], isInDoubt };
      }
      term.isAccounted = !term.name.hasCopyNumber;
      if (namings.at(-1) !== last) namings.push(last);
      between = [];
    }
    return { terms, namings };
  });
}

/**
 * Shares a statement's marks among its variants, where each has its own before it, or each after
 * it. Null for any other order.
 */
export function deal(marks: Term[], { namings }: NamedStatement): Term[][] | null {
  if (namings.length === 1) return [marks];
  const gaps = Array.from({ length: namings.length + 1 }, (): Term[] => []);
  for (const mark of marks) {
    gaps[namings.filter(({ terms }) => terms[0]!.start < mark.start).length]!.push(mark);
  }
  const filled = gaps.filter((gap) => gap.length > 0);
  const isInTurn = filled.length === namings.length && !(gaps[0]!.length && gaps.at(-1)!.length);
  return isInTurn ? filled : null;
}
