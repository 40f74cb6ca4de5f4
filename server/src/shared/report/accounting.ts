// The words that are about no one variant's gene or copies. Each counts as understood only where
// the rest of the reading bears it out.
import type { VariantType } from '../genetics';
import { mayBePresent, type Finding } from './answers';
import { isGene } from './genes';
import { leadOf, type NamedStatement, type Naming } from './namings';
import type { Term } from './terms';

export interface Variant extends Finding {
  namings: Naming[];
}

export const ofKind = (terms: Term[], ...kinds: Term['kind'][]): Term[] =>
  terms.filter(({ kind }) => kinds.includes(kind));

/** All that stands in the statements that name a variant. */
export const around = ({ namings }: Variant, statements: NamedStatement[]): Term[] =>
  statements
    .filter((it) => it.namings.some((own) => namings.includes(own)))
    .flatMap((it) => it.terms);

/** `c.[a;b]` holds the changes of one copy, and `c.a;b` may be that without its brackets. */
export function mayShareCopy(a: Naming, b: Naming, text: string): boolean {
  const before = text.slice(0, b.terms[0]!.start);
  const gap = before.slice(a.terms.at(-1)!.end);
  if (gap.trim() === ';' && /^[-*\d]/.test(b.terms[0]!.text)) return true;
  const opened = before.lastIndexOf('[');
  return opened > before.lastIndexOf(']') && opened < a.terms[0]!.end;
}

/** Accounts for the words that speak of the result as a whole, each only if the result bears it out. */
export function accountForWhole(statements: NamedStatement[], variants: Variant[]): void {
  const terms = statements.flatMap((statement) => statement.terms);
  const present = variants.filter(({ answer }) => mayBePresent(answer));
  const answers = present.map(({ answer }) => answer).join();
  const accept = (kind: Term['kind'], isRight: boolean): void => {
    for (const term of ofKind(terms, kind)) term.isAccounted = isRight;
  };

  accept('carrier', answers === 'ONE_COPY');
  accept('compound', answers === 'ONE_COPY,ONE_COPY');
  accept('one', present.length === 1);
  accept('two', present.length === 2);
  accept(
    'sought',
    present.every((variant) => ofKind(around(variant, statements), 'found').length > 0),
  );
  // A table's "absent" may be the variant's frequency.
  if (ofKind(terms, 'general').length > 0) accept('absent', false);

  const people = ofKind(terms, 'patient', 'relative');
  const isOnePerson =
    new Set(people.map(({ kind, text }) => (kind === 'patient' ? '' : text))).size < 2;
  accept('patient', isOnePerson);
  accept('relative', isOnePerson);
  accept('sex', ofKind(terms, 'sex').length < 2);
  accept('born', ofKind(terms, 'born').length < 2);
  // The text was cut short.
  if (terms.at(-1)?.kind === 'and') terms.at(-1)!.isAccounted = false;

  for (const term of ofKind(terms, 'ordinal')) {
    term.isAccounted = Number(/\d/.exec(term.text)) <= variants.length;
  }
  // Each variant may come from one parent, and no two from the same.
  const origins = present.map((variant) => ofKind(around(variant, statements), 'origin'));
  const parents = [...new Set(origins.flat())];
  const fromMother = parents.filter(({ text }) => /mat|mother|mae|матери/.test(text));
  if (
    parents.length <= present.length &&
    fromMother.length < 2 &&
    parents.length - fromMother.length < 2
  ) {
    // Before its variant, "maternal" may be whose sample it is.
    for (const term of parents) {
      term.isAccounted = terms.some(
        (it) => it.kind === 'name' && it.line === term.line && it.start < term.start,
      );
    }
  }
}

/** Accounts for what one statement holds besides its names. */
export function accountWithin({ terms, namings }: NamedStatement): void {
  const exons = namings.map((naming) => String(leadOf(naming.terms).check.exon));
  const isDenied = namings.length < 2 && terms.some(({ kind }) => kind === 'absent');
  for (const [index, term] of terms.entries()) {
    // A table's column of exons. After "homozygous", a number may count people.
    if (term.kind === 'number') {
      term.isAccounted =
        exons.includes(term.text) && !/zygous|Cop/.test(terms[index - 1]?.kind ?? '');
    }
    if (term.kind === 'found' && isDenied) term.isAccounted = false;
  }
}

const TYPES_OF: Partial<Record<Term['kind'], (VariantType | null)[]>> = {
  missense: ['MISSENSE'],
  nonsense: ['NONSENSE', 'FRAMESHIFT'],
  frameshift: ['FRAMESHIFT'],
  inFrame: ['DELETION', 'DUPLICATION', 'INSERTION', 'DELINS'],
  intronic: ['SPLICE_SITE', 'NON_CODING'],
};

/** A kind of change or an exon that fits no named variant may stand for one that has no name. */
export function accountForDescriptions({ terms }: NamedStatement, variants: Variant[]): void {
  const isOfOurGene = terms.some((term) => isGene(term) && !term.otherGene);
  for (const term of terms) {
    const types = TYPES_OF[term.kind];
    if (!types && term.kind !== 'inExon') continue;
    term.isAccounted = variants.some(({ check, otherGene }) => {
      if (otherGene) return !isOfOurGene;
      return types ? types.includes(check.type) : check.exon === Number(/\d+/.exec(term.text));
    });
  }
}

export function isContradicted(variant: Variant, statements: NamedStatement[]): boolean {
  const { namings, answer } = variant;
  // "Heterozygous" said twice of a lone variant may be once for each copy.
  if (answer === 'ONE_COPY') {
    const forms = namings.map(({ terms }) => leadOf(terms).form);
    const isAlone = statements.every((it) =>
      it.namings.every((one) => namings.includes(one) || one.gene?.otherGene),
    );
    return isAlone && new Set(forms).size < forms.length;
  }
  return answer === 'NOT_FOUND' && ofKind(around(variant, statements), 'found').length > 0;
}
