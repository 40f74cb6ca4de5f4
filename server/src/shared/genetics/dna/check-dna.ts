import { allKnown } from '../bases';
import { isNote, note, type Note } from '../notes';
import { FLANK, type Gene } from '../reference/gene';
import type { Placement } from '../reference/gene-reference';
import { emptyCheck, stoppedBy, type NameCheck } from '../result';
import { isBetweenExons } from './change';
import { consequenceOf, exonOf, typeOfEdit } from './consequence';
import { alleles, cdnaName, genomicName, vcfAllele } from './describe';
import { parseDnaName, parsePosition, type DnaName } from './dna-name';
import { codingPosition, locate } from './locate';
import { mayShiftFurther, normalise } from './normalise';

const POSITION = String.raw`(?:[-*]?\d{1,12}(?:[-+](?:\d{1,12}|\?))?|\?)`;
const END = String.raw`(?:${POSITION}|\(${POSITION}(?:_${POSITION})?\))`;
const INSERTED = String.raw`(?:[\dN(\[][\w.:;()[\]*+-]*|[ACGT]+[N[][\w()?[\]]*)`;
/** Well-formed, but with uncertain ends or with bases that are not spelled out. */
const IMPRECISE = new RegExp(
  String.raw`^[cg]\.(?:\?|(${END}(?:_${END})?)(del|dup|inv|(?:del[ACGT\d]*)?ins(?:[ACGT]+|${INSERTED})|[ACGT]*\[\([\d?_]+\)\]))$`,
);

/** Checks a tidy c. name, or a g. name on the given placement. */
export function checkDna(text: string, gene: Gene, placement?: Placement): NameCheck {
  if (text === 'c.=') return { ...emptyCheck('ok'), cdna: text, notes: [note('NO_CHANGE')] };
  const name = parseDnaName(text);
  if (!name) return checkImprecise(text, gene, placement);
  if (name.axis === 'g' && !placement) return asWritten(note('NOT_PLACED'), text);
  const located = locate(name, gene, placement);
  if (isNote(located)) {
    const isBeyond = located.code.startsWith('NO_SUCH') && runsOutOfGene(name);
    return isBeyond ? checkImprecise(text, gene) : asWritten(located, text, placement);
  }

  const { strand } = located;
  const change = normalise(located.change, strand);
  const { type, protein, proteinPosition, notes, complete } = consequenceOf(change, strand);
  const { start, end } = change;
  const covered = strand.acrossJunction(start, end) ?? strand.between(start, end);
  const [removed, added] = alleles(change, covered);

  const check = emptyCheck(complete ? 'ok' : 'not_computable');
  check.cdna = change.kind === '=' ? 'c.=' : cdnaName(change, strand);
  check.protein = protein;
  check.type = type;
  check.exon = exonOf(change, gene);
  check.proteinPosition = proteinPosition;
  check.domain = proteinPosition === null ? null : gene.domainAt(proteinPosition);
  check.referenceBases = removed && allKnown(removed) ? removed : null;
  check.changedBases = added && allKnown(added) ? added : null;
  const [preferred] = gene.reference.placements;
  if (preferred && !isBetweenExons(change)) {
    check.genomic = genomicName(change, strand, preferred);
    check.vcf = vcfAllele(change, strand, preferred);
  }

  if (!placement && check.cdna !== text) check.notes.push(note('NORMALISED', { name: check.cdna }));
  if (!located.checked) check.notes.push(note('BASES_UNCHECKED'));
  if (mayShiftFurther(change, strand, 1)) check.notes.push(note('SHIFT_UNCHECKED'));
  check.notes.push(...notes);
  return check;
}

/** A name that cannot be computed is kept as written, so that its record can be stored. */
function asWritten(reason: Note, text: string, placement?: Placement): NameCheck {
  const check = stoppedBy(reason);
  if (check.status === 'invalid') return check;
  const edit = /del|dup|ins|inv/.exec(text)?.[0] ?? '';
  check.type = edit ? typeOfEdit(edit === 'del' && text.includes('ins') ? 'delins' : edit) : null;
  if (text.startsWith('c')) check.cdna = text;
  else if (placement) check.genomic = `${placement.accession}:${text}`;
  return check;
}

/**
 * A range from the coding sequence to far beyond it. Its outer end may count from where another
 * version of the transcript ended, as in `c.434_*30+154del`, so it cannot be placed on ours.
 */
function runsOutOfGene({ start, end }: DnaName): boolean {
  if (!end || start.afterStop || end.base < 0 || start.base === 0 || end.base === 0) return false;
  const isLeftSound = start.base > 0 || start.offset <= 0;
  const isRightSound = !end.afterStop || end.offset >= 0;
  return isLeftSound && isRightSound && (start.base < 0 || end.afterStop);
}

/** An offset written as `?` is neither before nor after another from the same base. */
function isAfter(one = '', other = ''): boolean {
  const [a, b] = [one, other].map((text) => parsePosition(text.replace(/[-+]\?/, '')));
  if (!a || !b) return false;
  const byOffset = (one + other).includes('?') ? 0 : a.offset - b.offset;
  return (Number(a.afterStop) - Number(b.afterStop) || a.base - b.base || byOffset) > 0;
}

/** Whether a range with uncertain ends runs backwards, as a whole or within one end. */
function isReversed(range: string): boolean {
  const ends = (range.match(/\(.*?\)|[^_()]+/g) ?? []).map(
    (end): string[] => end.match(/[-*]?\d[-+\d?]*/g) ?? [],
  );
  const [start = [], end = []] = ends;
  return ends.some(([from, to]) => isAfter(from, to)) || isAfter(start[0], end.at(-1));
}

function checkImprecise(text: string, gene: Gene, placement?: Placement): NameCheck {
  const match = IMPRECISE.exec(text);
  if (!match) return stoppedBy(note('UNREADABLE'));
  if (isReversed(match[1] ?? '')) return stoppedBy(note('REVERSED_RANGE'));
  const positions = match[1]?.match(/[-*]?\d+(?:[-+]\d+)?/g) ?? [];

  if (placement && positions.length > 0) {
    if (positions.some((position) => /\D/.test(position))) return stoppedBy(note('UNREADABLE'));
    const onAxis = positions.map((position) => gene.fromGenomic(placement, Number(position)));
    if (Math.max(...onAxis) < 1 - FLANK || Math.min(...onAxis) > gene.end + FLANK) {
      return stoppedBy(note('OUTSIDE_GENE', { gene: gene.reference.symbol }));
    }
  } else if (text.startsWith('c')) {
    // The outer limits of a large deletion may lie any distance beyond the gene.
    for (const position of positions.filter((it) => /^\d/.test(it))) {
      const located = codingPosition(parsePosition(position)!, gene);
      if (isNote(located)) return asWritten(located, text);
    }
  }
  return asWritten(note('IMPRECISE'), text, placement);
}
