// What a row may do to the library. docs/importing.md gives these rules in words.
import {
  canonicalProteinName,
  compareProteinNames,
  type GeneReference,
} from '../../../shared/genetics';
import { LONG_TEXT, SHORT_TEXT } from '../../../shared/validation/fields';
import {
  geneVariantSchema,
  NAME_LENGTH,
  type GeneVariantValues,
} from '../../../shared/validation/gene-variant';
import type { ImportFormat } from '../../../shared/variant-import';
import type { GeneVariantRecord } from '../gene-variant.entity';
import { asText } from '../history/revisions';
import { derivedFields, type VariantColumns } from '../stored-name';
import type { Stated } from './cells';
import { evaluatedOn, isDated, orderOfClasses } from './class-dates';
import type { ReadRow } from './read-row';
import type { Remark } from './source';
import { contradicts, labelOf } from './words';

type Field = keyof Stated;

const UNNAMED_SOURCE = 'Imported table';
const DEFAULTS = geneVariantSchema.getDefault() as unknown as GeneVariantValues;

/** Families see a class with its wording, date and source, so these change together or not at all. */
const CLASS_FIELDS: Field[] = [
  'pathogenicity',
  'clinicalSignificance',
  'classifiedAsOf',
  'classSeenOn',
  'sourceType',
  'sourceReference',
  'sourceDescription',
];
/** Beside the class, all that an outside source may add to a record that exists. */
const OUTSIDE_FIELDS: Field[] = ['rsId', 'alleleFrequency'];

const upTo = (limit: number, text: string | null): string | null =>
  text && text.length <= limit ? text : null;

/** Always a draft, and never with a class that the row did not give. */
export function newRecord(
  { name, check, stated, source }: ReadRow,
  reference: GeneReference,
): VariantColumns {
  const derived = derivedFields(check);
  const isRespelled = check.input !== name && check.input === source.cells.cdnaChange;
  return {
    ...DEFAULTS,
    ...derived,
    proteinChange: upTo(NAME_LENGTH, derived.proteinChange),
    genomicPosition: upTo(SHORT_TEXT, derived.genomicPosition),
    wildTypeSequence: upTo(LONG_TEXT, derived.wildTypeSequence),
    mutantSequence: upTo(LONG_TEXT, derived.mutantSequence),
    mutationType: derived.mutationType ?? 'OTHER',
    nameAsPublished: isRespelled ? upTo(NAME_LENGTH, check.input) : null,
    pathogenicity: 'NOT_CLASSIFIED',
    sourceType: UNNAMED_SOURCE,
    ...stated,
    transcriptReference: stated.transcriptReference ?? reference.transcript,
    cdnaChange: name,
    published: false,
  };
}

/** The message that says why the record keeps its class, or null if the row may replace it. */
function reasonToKeepClass(
  record: GeneVariantRecord,
  stated: Stated,
  isOwn: boolean,
): string | null {
  const isNewClass = stated.pathogenicity !== record.pathogenicity;
  // A download whose class cell alone was edited would put her class in the source's mouth.
  if (isOwn && isNewClass && contradicts(stated.clinicalSignificance, stated.pathogenicity))
    return 'import.row.wordingDiffers';
  if (record.pathogenicity === 'NOT_CLASSIFIED') return null;
  if (isDated(record) && !isDated(stated)) return 'import.row.classUndated';
  const { sign: order, isGuess } = orderOfClasses(record, stated);
  if (isGuess && (order < 0 || !isNewClass)) return 'import.row.classNotNewer';
  if (order < 0) return 'import.row.classOlder';
  // Nor may a row with no source give the old source a new date.
  if (isOwn)
    return isNewClass || order === 0 || stated.sourceType ? null : 'import.row.classNotNewer';
  if (record.sourceType.toLowerCase() !== stated.sourceType?.toLowerCase())
    return 'import.row.classOtherSource';
  return order > 0 ? null : 'import.row.classNotNewer';
}

/** What spoke for the old class or source must not seem to speak for the new one. */
function clearedBy(record: VariantColumns, stated: Stated): Partial<VariantColumns> {
  const isNewClass = (stated.pathogenicity ?? record.pathogenicity) !== record.pathogenicity;
  const sourceType = stated.sourceType ?? (isNewClass ? UNNAMED_SOURCE : record.sourceType);
  return {
    ...(stated.classSeenOn && { classifiedAsOf: evaluatedOn(record) }),
    ...(isNewClass && { clinicalSignificance: null, classifiedAsOf: null, classSeenOn: null }),
    ...(sourceType !== record.sourceType && {
      classSeenOn: null,
      sourceType,
      sourceReference: null,
      sourceDescription: null,
    }),
  };
}

export interface Merged {
  values: VariantColumns;
  /** What the row said and the record did not take. */
  kept: Remark[];
  /** What it took on a guess. */
  doubts: Remark[];
  /** The row gives another class, which the record does not take. */
  isClassKept: boolean;
}

export function mergeInto(
  record: GeneVariantRecord,
  { stated, proteinDoubts }: ReadRow,
  format: ImportFormat,
): Merged {
  const isOwn = format === 'TABLE';
  const hasClass = (stated.pathogenicity ?? 'NOT_CLASSIFIED') !== 'NOT_CLASSIFIED';
  const reason = reasonToKeepClass(record, stated, isOwn);
  const takesClass = hasClass ? !reason : isOwn && record.pathogenicity === 'NOT_CLASSIFIED';
  const values = { ...record, ...(takesClass && clearedBy(record, stated)) };
  const take = (field: Field, value: unknown = stated[field]): void =>
    void Object.assign(values, { [field]: value });
  const kept: Remark[] = [];
  const keep = (field: Field): void =>
    void kept.push({ id: 'import.row.fieldKept', labels: { field: labelOf(field) } });

  const isFromClinVar = format === 'CLINVAR' && record.sourceType === 'ClinVar';
  const retracts = isOwn ? stated.pathogenicity === 'NOT_CLASSIFIED' : isFromClinVar && !hasClass;
  const theirs = stated.pathogenicity ?? 'NOT_CLASSIFIED';
  const disagrees = ((hasClass && reason) || retracts) && theirs !== record.pathogenicity;
  if (disagrees) {
    const labels = {
      ours: `pathogenicity.${record.pathogenicity}`,
      theirs: `pathogenicity.${theirs}`,
    };
    kept.push(
      { id: 'import.row.classKept', labels },
      { id: (hasClass && reason) || 'import.row.classNotRemoved' },
    );
  }

  for (const field of Object.keys(stated) as Field[]) {
    if (asText(stated[field]) === asText(values[field])) continue;
    if (CLASS_FIELDS.includes(field)) {
      if (takesClass) take(field);
      else if (isOwn && !disagrees && field !== 'pathogenicity') keep(field);
    } else if (!isOwn) {
      if (!OUTSIDE_FIELDS.includes(field)) continue;
      if (record[field] === null || (format === 'GNOMAD' && field === 'alleleFrequency'))
        take(field);
      else keep(field);
    } else if (field === 'notes') {
      if (asText(record.notes)?.includes(stated.notes!)) continue;
      const notes = upTo(LONG_TEXT, [record.notes, stated.notes].filter(Boolean).join('\n'));
      if (notes) take(field, notes);
      else keep(field);
    } else if (field === 'proteinChange') {
      if (proteinDoubts.length > 0) keep(field);
      else if (!isSameProtein(stated.proteinChange!, record.proteinChange)) take(field);
    } else if (field !== 'numberOfPatients' || stated.numberOfPatients !== 0) take(field);
  }
  const isReclassed = takesClass && stated.pathogenicity !== record.pathogenicity;
  const isGuess = isReclassed && orderOfClasses(record, stated).isGuess;
  return {
    values,
    kept,
    isClassKept: Boolean(disagrees),
    doubts: isGuess ? [{ id: 'import.row.classMayBeOlder' }] : [],
  };
}

/** `C113X` is no news to a record that says `p.(Cys113Ter)`, nor is a short `p.Lys3fs`. */
function isSameProtein(stated: string, stored: string | null): boolean {
  return (
    stored !== null &&
    compareProteinNames(stated, canonicalProteinName(stored) ?? stored) === 'agrees'
  );
}
