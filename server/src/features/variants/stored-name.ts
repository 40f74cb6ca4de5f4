import { validate } from '../../platform/validation';
import {
  checkName,
  compareProteinNames,
  type GeneReference,
  type NameCheck,
  type Note,
} from '../../shared/genetics';
import {
  geneVariantSchema,
  NAME_LENGTH,
  type GeneVariantValues,
} from '../../shared/validation/gene-variant';

export type VariantColumns = GeneVariantValues & { transcriptReference: string };

/** One spelling for each variant: its c. name, or else its g. name, or else the text as given. */
export function storedName({ status, cdna, genomic, input }: NameCheck): string {
  const name = status === 'invalid' ? null : (cdna ?? genomic);
  return name && name.length <= NAME_LENGTH ? name : input;
}

/** Validates a record and normalises its name, keeping the spelling that it came with. */
export function columnsOf(input: object, reference: GeneReference): VariantColumns {
  const values = validate(geneVariantSchema, input);
  const cdnaChange = storedName(checkName(values.cdnaChange, reference));
  const respelled = cdnaChange === values.cdnaChange ? null : values.cdnaChange;
  return {
    ...values,
    cdnaChange,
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
