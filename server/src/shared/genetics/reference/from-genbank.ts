import { note, type NoteCode } from '../notes';
import { referenceFromJson } from './from-json';
import type { ReferenceResult } from './gene-reference';

interface Feature {
  key: string;
  location: string;
  qualifiers: string;
}

const refuse = (code: NoteCode): ReferenceResult => ({ ok: false, problem: note(code) });

/** Reads the GenBank flat file of one mRNA, ignoring any text before and after it. */
export function referenceFromGenBank(file: string): ReferenceResult {
  const text = file.replaceAll('\uFEFF', '').replaceAll('\u00A0', ' ').replace(/\r\n?/g, '\n');
  const [locus, another] = text.matchAll(/\bLOCUS[ \t]+\S+[ \t]+(\d+) (bp|aa)\b(.*)/g);
  if (!locus) {
    return refuse(/^>.*\n[A-Z]{10}/im.test(text) ? 'REFERENCE_FASTA' : 'REFERENCE_MALFORMED');
  }
  if (another) return refuse('REFERENCE_SEVERAL_RECORDS');
  const [, length, unit, molecule = ''] = locus;
  if (unit === 'aa') return refuse('REFERENCE_PROTEIN');
  if (!molecule.includes('RNA')) return refuse('REFERENCE_NOT_MRNA');

  const [header = '', origin = ''] = text.slice(locus.index).split(/^[ \t]*ORIGIN\b.*$/m);
  const sequence = readSequence(origin);
  if (sequence.length !== Number(length)) return refuse('REFERENCE_TRUNCATED');

  const features = readFeatures(header);
  const cds = features.find(({ key }) => key === 'CDS');
  const cdsRange = cds && rangeOf(cds);
  if (!cds || !cdsRange) return refuse('REFERENCE_NO_CDS');

  const protein = qualifier(cds.qualifiers, 'protein_id');
  return referenceFromJson({
    symbol: qualifier(cds.qualifiers, 'gene') ?? qualifier(header, 'gene'),
    transcript: /^[ \t]*VERSION[ \t]+(\S+)/m.exec(header)?.[1],
    aliases: protein ? [protein] : [],
    sequence,
    cdsStart: cdsRange.start,
    cdsEnd: cdsRange.end,
    exonLengths: readExonLengths(features, cdsRange.end),
  });
}

function readSequence(origin: string): string {
  const [body = ''] = origin.split('//');
  return (body.match(/^[ \t]*\d+[ \t][a-z \t]+$/gim) ?? []).join('').replace(/[^a-z]/gi, '');
}

function readFeatures(header: string): Feature[] {
  const features: Feature[] = [];
  for (const line of header.split(/^[ \t]*FEATURES\b/m)[1]?.split('\n') ?? []) {
    // Indentation is not relied on: copying from a web page changes it.
    const [, key, location] = /^([\w']+)\s+((?:join\(|order\()?<?\d\S*)$/.exec(line.trim()) ?? [];
    const current = features.at(-1);
    if (key && location) features.push({ key, location, qualifiers: '' });
    else if (current) current.qualifiers += line;
  }
  return features;
}

function qualifier(text: string, name: string): string | undefined {
  return new RegExp(`/${name}="([^"]{1,100})"`).exec(text)?.[1];
}

/** Null for a partial or joined location. */
function rangeOf({ location }: Feature): { start: number; end: number } | null {
  const match = /^(\d+)\.\.(\d+)$/.exec(location);
  return match && { start: Number(match[1]), end: Number(match[2]) };
}

/** Exons that leave a gap would be numbered wrongly, so they count as unknown. */
function readExonLengths(features: Feature[], cdsEnd: number): number[] {
  const lengths: number[] = [];
  let covered = 0;
  for (const exon of features.filter(({ key }) => key === 'exon').map(rangeOf)) {
    if (exon?.start !== covered + 1) return [];
    lengths.push(exon.end - covered);
    covered = exon.end;
  }
  return covered >= cdsEnd ? lengths : [];
}
