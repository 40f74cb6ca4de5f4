import { validate } from '../../platform/validation';
import {
  checkName,
  compareProteinNames,
  type GeneReference,
  type NameCheck,
  type Note,
} from '../../shared/genetics';
import { readReport } from '../../shared/report';
import {
  geneVariantSchema,
  NAME_LENGTH,
  type GeneVariantValues,
} from '../../shared/validation/gene-variant';

export type VariantColumns = GeneVariantValues & { transcriptReference: string };

/** A name, or the words for a deletion or duplication of whole exons, whose ends nobody knows. */
export function checkCuratedName(text: string, reference: GeneReference): NameCheck {
  const check = checkName(text, reference);
  if (check.cdna ?? check.genomic ?? (check.otherGene || text.length > NAME_LENGTH)) return check;
  const report = readReport(text, reference);
  const [only, another] = report?.findings ?? [];
  const isInWords = only?.inWords?.extent && !only.otherGene && !another;
  return isInWords && report?.combination === 'ONE' ? { ...only.check, input: text } : check;
}

const IN_WORDS = / (?:deletion|duplication)$/;

/** One spelling for each variant: its c. name, its g. name, our words, or else the text as given. */
export function storedName({ status, cdna, genomic, readAs, input }: NameCheck): string {
  const name =
    status === 'invalid' ? null : (cdna ?? genomic ?? (IN_WORDS.test(readAs ?? '') && readAs));
  return name && name.length <= NAME_LENGTH ? name : input;
}

/** Validates a record and normalises its name, keeping the spelling that it came with. */
export function columnsOf(input: object, reference: GeneReference): VariantColumns {
  const { mutationType, pathogenicity } = input as Partial<GeneVariantValues>;
  const values = validate(geneVariantSchema, {
    ...input,
    mutationType: mutationType ?? 'OTHER',
    pathogenicity: pathogenicity ?? 'NOT_CLASSIFIED',
  });
  const check = checkCuratedName(values.cdnaChange, reference);
  const cdnaChange = storedName(check);
  const respelled = cdnaChange === values.cdnaChange ? null : values.cdnaChange;
  return {
    ...values,
    cdnaChange,
    mutationType: mutationType ?? derivedFields(check).mutationType ?? 'OTHER',
    nameAsPublished: values.nameAsPublished ?? respelled,
    transcriptReference: values.transcriptReference ?? reference.transcript,
  };
}

/** The fields that follow from a name. Each is null where it cannot be worked out. */
export function derivedFields(check: NameCheck) {
  return {
    proteinChange: check.protein,
    mutationType: check.type,
    // The place alone, without the change: NC_000009.12:g.2718078.
    genomicPosition:
      check.genomic?.replace(/(?<=[\d)])(?:[ACGT]+>|del|dup|ins|inv|=).*/, '') ?? null,
    wildTypeSequence: check.referenceBases,
    mutantSequence: check.changedBases,
    exonNumber: check.exon,
    domainAffected: check.domain,
  };
}

/** One note if a stated protein change is not what the DNA change leads to, and otherwise none. */
export function proteinDoubts(
  stated: string | null | undefined,
  { protein: computed }: NameCheck,
  reference: GeneReference,
): Note[] {
  return stated && computed && compareProteinNames(stated, computed, reference) === 'contradicts'
    ? [{ code: 'PROTEIN_CONTRADICTS', values: { stated, computed } }]
    : [];
}
