// The words by which files name columns, classes and types: ours in every language, and others'.
import { translate } from '../../../platform/messages';
import { LANGUAGES } from '../../../shared/languages';
import {
  MUTATION_TYPES,
  PATHOGENICITIES,
  VARIANT_FIELDS,
  type MutationType,
  type Pathogenicity,
} from '../../../shared/validation/gene-variant';
import type { Column } from './source';

/** Without case, accents, spaces or punctuation. A question mark stays: it changes a class. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}?%]/gu, '');

const inEveryLanguage = (id: string): string[] =>
  LANGUAGES.map((language) => translate(language, id));

function dictionary<Value extends string>(
  values: readonly Value[],
  labelOf: (value: Value) => string,
  synonyms: Partial<Record<Value, string>>,
): Map<string, Value> {
  const entries = values.flatMap((value) =>
    [value, ...inEveryLanguage(labelOf(value)), ...(synonyms[value]?.split(', ') ?? [])].map(
      (word) => [fold(word), value] as const,
    ),
  );
  return new Map(entries);
}

export function labelOf(column: Column): string {
  if (column === 'tags') return 'field.tags';
  return ['gene', 'id', 'updatedAt'].includes(column) ? 'common.none' : `variant.${column}`;
}

const HEADINGS = dictionary<Column>(
  [...VARIANT_FIELDS.filter((field) => field !== 'published'), 'gene', 'id', 'updatedAt'],
  labelOf,
  {
    cdnaChange: 'cDNA, HGVSc, HGVS cDNA, DNA change, nucleotide change, кДНК',
    proteinChange: 'HGVSp, amino acid change, AA change',
    genomicPosition: 'HGVSg',
    tags: 'метки, теги, etiquetas',
    gene: 'genes, gene symbol, ген',
  },
);
HEADINGS.delete('');

/** Vaguer headings, which count only where no column has the exact one. */
const LOOSE_HEADINGS = dictionary<Column>([...new Set(HEADINGS.values())], labelOf, {
  cdnaChange:
    'variant, mutation, HGVS, nucleotide, coding, CDS, вариант, мутация, нуклеотидная замена, положение в кДНК, variante, mutação, nucleotídeo',
  gene: 'symbol, gene name, Gene.refGene, HGNC symbol, название гена, nome do gene',
  proteinChange: 'protein, белок, proteína',
  mutationType: inEveryLanguage('variants.column.type').join(', '),
  numberOfPatients: inEveryLanguage('variants.column.patients').join(', '),
  pathogenicity:
    'class, classification, ACMG, ACMG class, класс, классификация, classe, classificação',
  classifiedAsOf: 'last evaluated, last reviewed',
  alleleFrequency: 'frequency, AF, частота, frequência',
  sourceType: 'source, источник, fonte',
  sourceReference: 'reference, PMID, DOI, ссылка, referência',
  transcriptReference: 'transcript, транскрипт, transcrito',
  rsId: 'dbSNP, dbSNP ID',
  exonNumber: 'exon, экзон',
  domainAffected: 'domain, домен, domínio',
  notes: 'note, comment, comments, примечание, примечания, комментарий, notas, observações',
});
LOOSE_HEADINGS.delete('');

export const exactColumn = (heading: string): Column | undefined => HEADINGS.get(fold(heading));
export const looseColumn = (heading: string): Column | undefined =>
  LOOSE_HEADINGS.get(fold(heading));

const TYPES = dictionary(MUTATION_TYPES, (type) => `mutationType.${type}`, {
  NONSENSE: 'stop gained, stop gain, нонсенс, sem sentido',
  SPLICE_SITE: 'splice, splicing, splice donor, splice acceptor, сплайсинг',
  FRAMESHIFT: 'сдвиг рамки считывания',
  DELETION: 'del, inframe deletion',
  INSERTION: 'ins, inframe insertion, вставка',
  DUPLICATION: 'dup',
  DELINS: 'indel',
  SYNONYMOUS: 'silent',
  NON_CODING: 'intron, intronic, UTR',
});

/** A laboratory's program puts its own name before the word, as in "Genoox Classification". */
export const endsInClass = (heading: string): boolean =>
  /(?:classification|классификация|classificacao)$/.test(fold(heading));

export const typeOf = (text: string): MutationType | undefined =>
  TYPES.get(fold(text).replace(/variant$/, ''));

const CLASSES = dictionary(PATHOGENICITIES, (value) => `pathogenicity.${value}`, {
  PATHOGENIC: 'P, патогенная, patogênico',
  LIKELY_PATHOGENIC: 'LP, probably pathogenic, вероятно патогенная, provavelmente patogênico',
  UNCERTAIN_SIGNIFICANCE:
    'VUS, VOUS, VUS-high, VUS-mid, VUS-low, uncertain, variant of uncertain significance, unknown significance, неопределённое значение, неясного значения, неопределённого клинического значения, variante de significado incerto',
  CONFLICTING:
    'conflicting interpretations of pathogenicity, conflicting classifications of pathogenicity, conflicting data from submitters',
  LIKELY_BENIGN: 'LB, probably benign, вероятно доброкачественная, provavelmente benigno',
  BENIGN: 'B, доброкачественная, benigno',
  NOT_CLASSIFIED: 'not provided, unclassified, unknown, ?',
});

/** Of several assertions, the cautious one if they lean the same way, and otherwise "conflicting". */
export function combineClasses(classes: Pathogenicity[]): Pathogenicity {
  const [first = 'NOT_CLASSIFIED', ...others] = new Set(
    classes.filter((it) => it !== 'NOT_CLASSIFIED'),
  );
  if (others.length === 0) return first;
  const all = [first, ...others];
  if (all.every((it) => it.endsWith('PATHOGENIC'))) return 'LIKELY_PATHOGENIC';
  return all.every((it) => it.endsWith('BENIGN')) ? 'LIKELY_BENIGN' : 'CONFLICTING';
}

/** The ACMG's classes, which laboratories number from 1. */
const NUMBERED: Pathogenicity[] = [
  'BENIGN',
  'LIKELY_BENIGN',
  'UNCERTAIN_SIGNIFICANCE',
  'LIKELY_PATHOGENIC',
  'PATHOGENIC',
];
const NUMBER = /(?:^|[ (])(?:acmg:? ?)?(?:(?:classe?|класс) ?)?([1-5])(?: класс)?(?:[ ):]|$)/i;

/** A number and words together, as in "4 - Likely pathogenic", must agree. */
function classOf(assertion: string): Pathogenicity | undefined {
  const numbered = NUMBERED[Number(NUMBER.exec(assertion)?.[1]) - 1];
  const words = fold(assertion.replace(NUMBER, ' '));
  const worded = CLASSES.get(words);
  if (!numbered) return worded;
  return !words || worded === numbered ? numbered : undefined;
}

/** The assertions in a wording such as `Benign|Likely_benign`. Words that are no class are undefined. */
export function assertionsOf(wording: string): (Pathogenicity | undefined)[] {
  return wording
    .replace(/\((?:recessive|dominant|maternal|paternal|!|\d+)\)/gi, '')
    .split(/[|/;,]/)
    .map((part) => classOf(part.trim()));
}

/** Whether a source's own wording reads as some other class. Free text contradicts nothing. */
export function contradicts(
  wording: string | null | undefined,
  given: Pathogenicity | undefined,
): boolean {
  const worded = combineClasses(assertionsOf(wording ?? '').filter((it) => it !== undefined));
  return given !== undefined && worded !== 'NOT_CLASSIFIED' && worded !== given;
}
