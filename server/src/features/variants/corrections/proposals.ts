// What may be wrong in a record that was saved with defaults, or whose name was corrected alone.
import { compareProteinNames, type GeneReference } from '../../../shared/genetics';
import { isOnOurTranscript } from '../library/matching';
import { checkCuratedName, derivedFields, type VariantColumns } from '../stored-name';
import type { Subject } from './offer.entity';

type Proposal = Partial<VariantColumns>;

function fromName(record: VariantColumns, reference: GeneReference): Proposal {
  if (!isOnOurTranscript(record, reference)) return {};
  const check = checkCuratedName(record.cdnaChange, reference);
  const derived = derivedFields(check);
  // Only for one base is there a single right way to write the place and the bases.
  const isSubstitution = record.cdnaChange.includes('>');
  const isComparable = {
    // "Deletion" is a fair word for a deletion that shifts the frame.
    mutationType: !record.cdnaChange.includes(record.mutationType.slice(0, 3).toLowerCase()),
    exonNumber: true,
    proteinChange:
      compareProteinNames(record.proteinChange ?? '', check.protein, reference) === 'contradicts',
    genomicPosition:
      isSubstitution &&
      record.genomicPosition?.replace(/\d+$/, '') === derived.genomicPosition?.replace(/\d+$/, ''),
    wildTypeSequence: isSubstitution && record.wildTypeSequence?.length === 1,
    mutantSequence: isSubstitution && record.mutantSequence?.length === 1,
  };
  const belied = (Object.keys(isComparable) as (keyof typeof isComparable)[]).filter(
    (field) =>
      isComparable[field] && record[field] && derived[field] && record[field] !== derived[field],
  );
  return Object.fromEntries(belied.map((field) => [field, derived[field]]));
}

/** Pathogenic was the default, so with no wording or date nothing shows that anyone chose it. */
function ofClass({
  pathogenicity,
  clinicalSignificance,
  classifiedAsOf,
}: VariantColumns): Proposal {
  const mayBeDefault = pathogenicity === 'PATHOGENIC' && !clinicalSignificance && !classifiedAsOf;
  return mayBeDefault ? { pathogenicity: 'NOT_CLASSIFIED' } : {};
}

/** Empty if nothing needs to change. */
export const proposalFor = (
  subject: Subject,
  record: VariantColumns,
  reference: GeneReference,
): Proposal => (subject === 'NAME' ? fromName(record, reference) : ofClass(record));
