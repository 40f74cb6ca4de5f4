import { checkName, type GeneReference } from '../genetics';
import { MAX_NAMES } from '../genetics/text/mentions';
import { MAX_REPORT_LENGTH } from '../validation/variant-lookup';
import {
  accountForDescriptions,
  accountForWhole,
  accountWithin,
  around,
  isContradicted,
  ofKind,
  mayShareCopy,
  type Variant,
} from './accounting';
import { combinationOf, type Answer, type Combination, type Finding } from './answers';
import { answersOf, assignCopies, isAboutCopies } from './copies';
import { assignGenes, isGene } from './genes';
import { nameLargeChanges } from './large-changes';
import { linesAbout } from './lines';
import {
  agree,
  checkOf,
  findNamings,
  isNameTerm,
  leadOf,
  standardName,
  type Naming,
} from './namings';
import { cutText, type Term } from './terms';

export interface Report {
  /** In the order of the text, each once. */
  findings: Finding[];
  /** Null if the text names none of our variants, or says that none was found. */
  combination: Combination | null;
  /** Nothing but names, which say neither who has them nor in how many copies. */
  isBare: boolean;
}

const BARE = [
  'name',
  'gene',
  'place',
  'link',
  'and',
  'sign',
  'otherAllele',
  'exons',
  'whole',
  'large',
];

/** Brings together the places that name one variant. DNA names go first, as the others join them. */
function gather(namings: Naming[], reference: GeneReference): Variant[] {
  const leadName = ({ terms }: Naming) => leadOf(terms);
  const isProtein = (naming: Naming): number => Number(leadName(naming).form === 'protein');
  const groups: Naming[][] = [];
  for (const naming of [...namings].sort((a, b) => isProtein(a) - isProtein(b))) {
    const group = groups.find(
      ([first]) =>
        !first!.gene?.otherGene === !naming.gene?.otherGene &&
        agree(leadName(first!), leadName(naming), reference),
    );
    if (group) group.push(naming);
    else groups.push([naming]);
  }
  return groups
    .sort(([a], [b]) => a!.terms[0]!.start - b!.terms[0]!.start)
    .map((group) => {
      const terms = group.flatMap((naming) => naming.terms);
      const { written, inWords = null } = leadOf(terms);
      const check = checkOf(terms, reference);
      const otherGene = (check.otherGene ? check.problems[0] : group[0]!.gene?.otherGene) ?? null;
      const gloss = check.statedProtein ? ` ${check.statedProtein}` : '';
      return {
        namings: group,
        written: written + gloss,
        check,
        inWords,
        otherGene,
        lines: [],
        answer: null,
      };
    });
}

const isSurelyOther = ({ otherGene, namings, check }: Variant): boolean =>
  otherGene !== null &&
  namings.every(({ gene, hasSureGene }) =>
    gene?.otherGene ? hasSureGene : check.otherGene && !gene,
  );

/** The one thing that the text says of a variant: undefined if nothing, null if it is in doubt. */
function statedAnswer(variant: Variant): Answer | null | undefined {
  const { namings, check } = variant;
  for (const term of namings.flatMap(({ said }) => said)) term.isAccounted = true;
  if (variant.otherGene) return isSurelyOther(variant) ? 'NOT_THEIRS' : null;
  const isOfOurGene = namings.every(({ terms }) =>
    terms.every(({ name }) => !name.check.otherGene),
  );
  if (!isOfOurGene || namings.some((it) => it.isInDoubt || !it.hasSureGene)) return null;
  const answers = new Set(namings.flatMap((naming) => answersOf(naming, check)));
  return answers.size > 1 ? null : [...answers][0];
}

/** A name typed twice in a row stands for two copies. */
function bareAnswer({ namings }: Variant, text: string): Answer | null {
  const [first, second, third] = namings;
  if (!second) return 'ONE_COPY';
  const gap = text.slice(first!.terms.at(-1)!.end, second.terms[0]!.start);
  const isRepeated =
    !third &&
    leadOf(first!.terms).form === leadOf(second.terms).form &&
    /^[ )]*(?:[;,+/&]|\(;\)|(?:; )?and|e|и)[ (]*$/i.test(gap);
  return isRepeated ? 'BOTH_COPIES' : null;
}

const BASES = ['A', 'C', 'G', 'T'];

/** A genomic position with no change names no variant, but we can ask which was meant. */
function askAboutPosition(text: string, reference: GeneReference): Finding[] {
  if (!/^[\w.: -]{0,30}\d{6}$/.test(text)) return [];
  const candidates = BASES.flatMap((from) =>
    BASES.filter((to) => to !== from).flatMap((to) => {
      const { status, cdna } = checkName(`${text}${from}>${to}`, reference);
      return status !== 'invalid' && cdna ? [cdna] : [];
    }),
  );
  // Where we do not know the reference base, every pair fits.
  if (candidates.length === 0 || candidates.length >= BASES.length) return [];
  const check = { ...checkName(text, reference), candidates };
  const written = /(?:chr\w+:)?\d+$/i.exec(text)![0];
  return [{ written, check, inWords: null, otherGene: null, lines: [text], answer: null }];
}

/** Whether the text could be speaking of one of our variants. */
function mayNameOurs(variants: Variant[], terms: Term[]): boolean {
  if (variants.some((it) => standardName(it.check))) return true;
  const namesOurGene = terms.some((term) => isGene(term) && !term.otherGene);
  return (
    namesOurGene &&
    (variants.length > 0 || terms.some((it) => isAboutCopies(it) || it.kind === 'loss'))
  );
}

/**
 * Finds the variants in a report or a question, and what it says of them. It gives answers only if
 * every word was accounted for. Null if the text is too long, or holds too many names, to be read.
 */
export function readReport(original: string, reference: GeneReference): Report | null {
  const source = original.replace(/\r\n?|[\f\v\u2028\u2029]/g, '\n').trim();
  const cut = source.length > MAX_REPORT_LENGTH ? null : cutText(source, reference);
  if (!cut) return null;
  for (const statement of cut.statements) nameLargeChanges(statement, reference);
  const terms = cut.statements.flat();
  if (terms.filter(isNameTerm).length > MAX_NAMES) return null;

  const isBare = terms.every(({ kind }) => BARE.includes(kind));
  const statements = findNamings(cut.statements, reference);
  const namings = [...new Set(statements.flatMap((statement) => statement.namings))];
  assignGenes(statements, isBare);
  assignCopies(statements);
  statements.forEach(accountWithin);

  const variants = gather(namings, reference);
  const unstated: Variant[] = [];
  for (const variant of variants) {
    const stated = statedAnswer(variant);
    if (stated !== undefined) variant.answer = stated;
    else if (ofKind(around(variant, statements), 'compound', 'otherAllele').length > 0)
      variant.answer = 'ONE_COPY';
    else unstated.push(variant);
  }
  if (isBare) for (const variant of unstated) variant.answer = bareAnswer(variant, cut.text);
  accountForWhole(statements, variants);
  for (const statement of statements) accountForDescriptions(statement, variants);

  const isUnderstood =
    terms.every(({ isAccounted }) => isAccounted) &&
    variants.every((variant) => variant.answer !== null && !isContradicted(variant, statements)) &&
    !namings.some(
      (naming, index) => index > 0 && mayShareCopy(namings[index - 1]!, naming, cut.text),
    );
  const isReadable = mayNameOurs(variants, terms);
  const combination = !isReadable ? null : isUnderstood ? combinationOf(variants) : 'UNCLEAR';

  const lines = source.split('\n');
  const findings = variants.map((variant): Finding => {
    const { namings: own, ...finding } = variant;
    // Another gene's variant needs no more understanding than that its own line says so.
    const isOtherByLine =
      isSurelyOther(variant) &&
      own.every((it) => !it.gene || it.gene.line === it.terms[0]!.line) &&
      !standardName(variant.check);
    const isStated = isUnderstood && !unstated.includes(variant);
    return {
      ...finding,
      lines: linesAbout(own, terms, lines),
      answer: isStated || isOtherByLine ? variant.answer : null,
    };
  });
  return {
    findings: findings.length > 0 ? findings : askAboutPosition(source, reference),
    combination,
    isBare: isBare && unstated.length > 0,
  };
}
