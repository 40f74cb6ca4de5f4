import { isProblem, type Note } from './notes';

export type NameStatus = 'ok' | 'repaired' | 'not_computable' | 'invalid';

export type VariantType =
  | 'MISSENSE'
  | 'NONSENSE'
  | 'FRAMESHIFT'
  | 'SPLICE_SITE'
  | 'DELETION'
  | 'INSERTION'
  | 'DUPLICATION'
  | 'SYNONYMOUS'
  | 'DELINS'
  | 'NON_CODING'
  | 'OTHER';

export interface VcfAllele {
  chromosome: string;
  assembly: string | null;
  position: number;
  ref: string;
  alt: string;
}

/** Every derived field is null where it does not apply or cannot be known. */
export interface NameCheck {
  input: string;
  status: NameStatus;
  /** The name after repairs and before normalising. */
  readAs: string | null;
  /** Bare and normalised: `c.8_11del`. */
  cdna: string | null;
  /** In the long form: `p.(Lys3ArgfsTer96)`. */
  protein: string | null;
  type: VariantType | null;
  exon: number | null;
  /** On the reference's first placement: `NC_000009.12:g.2718078C>A`. */
  genomic: string | null;
  vcf: VcfAllele | null;
  domain: string | null;
  /** The first affected residue. */
  proteinPosition: number | null;
  /** The bases removed and added, on the transcript's strand. */
  referenceBases: string | null;
  changedBases: string | null;
  /** The protein name and rsID written beside the name. */
  statedProtein: string | null;
  rsId: string | null;
  /** The name belongs to another gene, transcript or place in the genome. */
  otherGene: boolean;
  /** Names to ask about. None of them was assumed. */
  candidates: string[];
  repairs: Note[];
  /** Not empty exactly when the status is `invalid`. */
  problems: Note[];
  notes: Note[];
}

export function emptyCheck(status: NameStatus): NameCheck {
  return {
    input: '',
    status,
    readAs: null,
    cdna: null,
    protein: null,
    type: null,
    exon: null,
    genomic: null,
    vcf: null,
    domain: null,
    proteinPosition: null,
    referenceBases: null,
    changedBases: null,
    statedProtein: null,
    rsId: null,
    otherGene: false,
    candidates: [],
    repairs: [],
    problems: [],
    notes: [],
  };
}

/** The result when checking stops early: invalid for a problem, otherwise not computable. */
export function stoppedBy(reason: Note, known: Partial<NameCheck> = {}): NameCheck {
  const check = emptyCheck(isProblem(reason) ? 'invalid' : 'not_computable');
  (isProblem(reason) ? check.problems : check.notes).push(reason);
  check.otherGene = ['OTHER_GENE', 'OTHER_SEQUENCE', 'OUTSIDE_GENE'].includes(reason.code);
  return Object.assign(check, known);
}

export function addRepairs(check: NameCheck, repairs: readonly Note[]): NameCheck {
  for (const repair of repairs) {
    if (!check.repairs.some(({ code }) => code === repair.code)) check.repairs.push(repair);
  }
  if (check.status === 'ok' && repairs.length > 0) check.status = 'repaired';
  return check;
}
