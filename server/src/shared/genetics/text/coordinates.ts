import type { Label } from './labels';
import type { Token } from './scan';

export interface Coordinates {
  /** g. names: several for a VCF row with several alleles. */
  names: string[];
  label: Label;
}

/** Rewrites the forms that carry their own chromosome as g. names. Null for other tokens. */
export function readCoordinates({ kind, text }: Token): Coordinates | null {
  if (kind === 'spdi') return fromSpdi(text.toUpperCase());
  if (kind === 'vcf') return fromVcf(text.toUpperCase());
  return kind === 'copyNumber' ? fromCopyNumber(text) : null;
}

/** SPDI counts from 0, and may give the number of deleted bases in their place. */
function fromSpdi(text: string): Coordinates {
  const [sequence = '', position, deleted = '', inserted = ''] = text.split(':');
  return { names: [replacement(Number(position) + 1, deleted, inserted)], label: on(sequence) };
}

function fromVcf(text: string): Coordinates {
  const [sequence = '', position = '', ...rest] = text
    .replace(/^CHR ?/, '')
    .replace(/NC_|_/g, (mark) => (mark === '_' ? '|' : mark))
    .split(/[-:/\s]+|\|/);
  const [ref = '', alts = ''] = rest.slice(-2);
  const start = Number(position.replace(/[,.]/g, ''));
  return { names: alts.split(',').map((alt) => replacement(start, ref, alt)), label: on(sequence) };
}

/** `9p24.2(2700000_2800000)x1`: the probes give only the inner limits. Two copies are no change. */
function fromCopyNumber(text: string): Coordinates {
  const [, chromosome = '', start, end, copies] =
    /^(\w+?)[pq].*[(:](\d*)[-_](\d*)\).*(\d)$/.exec(text.replaceAll(',', '')) ?? [];
  const name = `g.(?_${start})_(${end}_?)${Number(copies) < 2 ? 'del' : 'dup'}`;
  return { names: copies === '2' ? [] : [name], label: on(chromosome) };
}

function replacement(start: number, deleted: string, inserted: string): string {
  const length = /\d/.test(deleted) ? Number(deleted) : deleted.length;
  if (length === 0) return `g.${start - 1}_${start}ins${inserted}`;
  if (/^[ACGT]$/.test(deleted) && inserted.length === 1) return `g.${start}${deleted}>${inserted}`;
  const range = length > 1 ? `${start}_${start + length - 1}` : start;
  return `g.${range}del${deleted}${inserted && `ins${inserted}`}`;
}

function on(sequence: string): Label {
  return sequence.startsWith('N')
    ? { accessions: [sequence], tokens: [] }
    : { chromosome: sequence, accessions: [], tokens: [] };
}
