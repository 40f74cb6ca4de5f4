import { checkDna } from '../dna/check-dna';
import { isProblem, note, type Note } from '../notes';
import { checkProtein } from '../protein/check-protein';
import type { Gene } from '../reference/gene';
import { chromosomeOf, type Placement } from '../reference/gene-reference';
import { addRepairs, stoppedBy, type NameCheck } from '../result';
import { readCoordinates } from './coordinates';
import { judgeLabel, type Label } from './labels';
import { repairDna, secondReadings, type Readings } from './repair-dna';
import type { Token } from './scan';

export interface Context {
  gene: Gene;
  /** The genome build that the text mentions, if it mentions just one. */
  assembly?: string;
}

/** Repairs and checks one name that the scan found. */
export function readName(token: Token, given: Label | undefined, context: Context): NameCheck {
  const { gene } = context;
  const coordinates = readCoordinates(token);
  const label = coordinates?.label ?? given;
  const verdict = label && judgeLabel(label, gene.reference);
  if (verdict && isProblem(verdict)) return stoppedBy(verdict, { readAs: token.text });

  let check: NameCheck;
  if (coordinates) {
    const { names } = coordinates;
    check = choose({ names, repairs: [], mustAsk: names.length > 1 }, label, context);
  } else if (token.kind === 'dna') {
    check = choose(repairDna(token.text, gene), label, context);
    if (check.status === 'invalid') check = reconsider(check, label, context);
  } else if (token.kind === 'protein') {
    check = readProtein(token.text, gene);
  } else if (token.kind === 'rsId') {
    const rsId = token.text.toLowerCase().replace(' ', '');
    check = stoppedBy(note('RS_ID_ONLY'), { rsId, readAs: rsId });
  } else if (token.kind === 'broken') {
    check = stoppedBy(note('UNREADABLE'));
  } else {
    const type = /dup|дуп/i.test(token.text) ? 'DUPLICATION' : 'DELETION';
    check = stoppedBy(note('IMPRECISE'), { type, readAs: token.text });
  }

  if (verdict?.code === 'TRANSCRIPT_VERSION') addRepairs(check, [verdict]);
  else if (verdict) check.notes.push(verdict);
  return check;
}

export function nameOf({ cdna, genomic, protein, readAs }: NameCheck): string {
  return cdna ?? genomic ?? protein ?? readAs ?? '';
}

/** The one variant that fits the reference, or a question. */
function settle(checks: NameCheck[], mustAsk = false): NameCheck {
  if (checks.length === 1 && !mustAsk) return checks[0]!;
  const fitting = checks.filter(({ status }) => status !== 'invalid');
  // Two builds that agree differ only in their accessions.
  const candidates = [...new Set(fitting.map((check) => nameOf(check).replace(/^[\w.]+:/, '')))];
  if (candidates.length === 0) return checks[0] ?? stoppedBy(note('UNREADABLE'));
  if (candidates.length === 1 && !mustAsk) return fitting[0]!;
  return stoppedBy(note('AMBIGUOUS', { candidates: candidates.join(', ') }), { candidates });
}

function choose(readings: Readings, label: Label | undefined, context: Context): NameCheck {
  const check = (name: string): NameCheck => checkOnGene(name, label, context);
  const guesses = (readings.guesses ?? []).map(check).filter(({ status }) => status !== 'invalid');
  const checks = [...readings.names.map(check), ...guesses];
  return addRepairs(settle(checks, readings.mustAsk || guesses.length > 0), readings.repairs);
}

function reconsider(failed: NameCheck, label: Label | undefined, context: Context): NameCheck {
  const readings = failed.readAs === null ? null : secondReadings(failed.readAs, context.gene);
  if (!readings) return failed;
  const second = choose(readings, label, context);
  if (second.status !== 'invalid') return addRepairs(second, failed.repairs);
  return { ...failed, candidates: second.candidates };
}

function checkOnGene(name: string, label: Label | undefined, context: Context): NameCheck {
  const placements = name.startsWith('g') ? placementsFor(label, context) : [undefined];
  if (placements.length === 0) {
    const sequence = genomicAccession(label);
    return stoppedBy(note('NOT_PLACED'), {
      readAs: name,
      genomic: sequence ? `${sequence}:${name}` : null,
    });
  }
  const check = settle(placements.map((placement) => checkDna(name, context.gene, placement)));
  check.readAs = name;
  return check;
}

function genomicAccession(label: Label | undefined): string | undefined {
  return label?.accessions.find((accession) => /^(?:N[CG]|LRG)_/.test(accession));
}

/** With no accession or build to go by, every placement is tried, and they have to agree. */
function placementsFor(label: Label | undefined, { gene, assembly }: Context): Placement[] {
  const { placements } = gene.reference;
  const sequence = genomicAccession(label);
  const isBareChromosome = sequence && !sequence.includes('.') && chromosomeOf(sequence);
  return placements.filter((placement) =>
    sequence && !isBareChromosome
      ? placement.accession === sequence
      : !assembly || !placement.assembly || placement.assembly === assembly,
  );
}

function readProtein(text: string, gene: Gene): NameCheck {
  const repairs: Note[] = [];
  if (!/^p ?\./i.test(text)) repairs.push(note('PREFIX'));
  if (/\s/.test(text)) repairs.push(note('SPACES'));
  if (/(?:^p?|[^a-z])[a-z] ?\d/i.test(text.replace(/(?:fs|ext).*/i, ''))) {
    repairs.push(note('ONE_LETTER_CODES'));
  } else if (/\d ?(?:x|stop)$|fs ?x/i.test(text)) {
    repairs.push(note('OLD_NOTATION'));
  } else if (/^P\.|[A-Z]{3}|\b[a-z]{3}\d/.test(text)) {
    repairs.push(note('LETTER_CASE'));
  }
  const asProtein = addRepairs(checkProtein(text, gene), repairs);

  // A, C, G and T are amino acids too, so G61A is also the old way to write c.61G>A.
  const [, from, at, to] = /^([ACGT])(\d+)([ACGT])$/.exec(text.toUpperCase()) ?? [];
  if (!from) return asProtein;
  const readAs = `c.${at}${from}>${to}`;
  const asDna = addRepairs({ ...checkDna(readAs, gene), readAs }, [note('OLD_NOTATION')]);
  return settle([asProtein, asDna]);
}
