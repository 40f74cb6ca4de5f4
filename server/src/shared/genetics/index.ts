export { checkName, MAX_NAME_LENGTH } from './check-name';
export { NOTE_CODES, type Note, type NoteCode } from './notes';
export { compareProteinNames, type Agreement } from './protein/check-protein';
export { canonicalProteinName } from './protein/protein-name';
export { adoptReference } from './reference/adopt';
export { readReference } from './reference/from-file';
export { referenceFromGenBank } from './reference/from-genbank';
export { referenceFromJson } from './reference/from-json';
export type {
  GeneReference,
  Placement,
  ProteinDomain,
  ReferenceResult,
} from './reference/gene-reference';
export type { NameCheck, NameStatus, VariantType, VcfAllele } from './result';
