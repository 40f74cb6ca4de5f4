/** Why a name, or a reference, was refused. */
const PROBLEM_CODES = [
  'UNREADABLE',
  'TOO_LONG',
  'AMBIGUOUS',
  'SEVERAL_NAMES',
  'PART_UNREAD',
  'OVERLAP',
  'OTHER_GENE',
  'OTHER_SEQUENCE',
  'OUTSIDE_GENE',
  'NO_SUCH_POSITION',
  'NO_SUCH_INTRON_POSITION',
  'REVERSED_RANGE',
  'INSERTION_SITE',
  'WRONG_BASES',
  'WRONG_LENGTH',
  'WRONG_RESIDUE',
  'REFERENCE_MALFORMED',
  'REFERENCE_FASTA',
  'REFERENCE_PROTEIN',
  'REFERENCE_NOT_MRNA',
  'REFERENCE_TRUNCATED',
  'REFERENCE_SEVERAL_RECORDS',
  'REFERENCE_NO_CDS',
  'REFERENCE_OTHER_GENE',
] as const;

/** What had to be changed before the text could be read. */
const REPAIR_CODES = [
  'LOOK_ALIKE_LETTERS',
  'SYMBOLS',
  'SPACES',
  'LETTER_CASE',
  'PREFIX',
  'OLD_NOTATION',
  'ONE_LETTER_CODES',
  'TRANSCRIPT_VERSION',
  'SURROUNDING_TEXT',
] as const;

/** What else a reader should know, above all what could not be checked or computed. */
const REMARK_CODES = [
  'NORMALISED',
  'NO_CHANGE',
  'BASES_UNCHECKED',
  'SHIFT_UNCHECKED',
  'SEQUENCE_UNCHECKED',
  'NEAR_SPLICE_SITE',
  'SPLICING_UNKNOWN',
  'PART_OF_EXON_LOST',
  'START_LOST',
  'STOP_UNKNOWN',
  'PROTEIN_UNKNOWN',
  'PROTEIN_CONTRADICTS',
  'PROTEIN_ONLY',
  'RS_ID_ONLY',
  'IMPRECISE',
  'TOO_LARGE',
  'EXONS_UNKNOWN',
  'NOT_PLACED',
  'SAME_COPY',
  'PLACEMENT_DROPPED',
  'DOMAINS_DROPPED',
] as const;

/** Each has a message `genetics.CODE` in `locales/`. */
export const NOTE_CODES = [...PROBLEM_CODES, ...REPAIR_CODES, ...REMARK_CODES] as const;
export type NoteCode = (typeof NOTE_CODES)[number];

export interface Note {
  code: NoteCode;
  /** The arguments of the code's ICU message. */
  values: Record<string, string | number>;
}

export function note(code: NoteCode, values: Note['values'] = {}): Note {
  return { code, values };
}

export function isNote(value: unknown): value is Note {
  return typeof value === 'object' && value !== null && 'code' in value;
}

export function isProblem({ code }: Note): boolean {
  return (PROBLEM_CODES as readonly NoteCode[]).includes(code);
}
