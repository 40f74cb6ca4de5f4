import { notReadable, tooManyRows } from '../../../platform/tables';
import { OWN_VCF_SOURCE } from '../own-format';
import { clinVarLink } from './layouts';
import { hasPassed, judgeCall } from './observation';
import { readRecords } from './read-records';
import { excerpt, LIMITS, type SourceFile, type SourceRow } from './source';

const ASSEMBLIES: Record<string, string> = { hg19: 'GRCh37', hg38: 'GRCh38', b37: 'GRCh37' };
const SITE_COLUMNS = 8;
// Each allele makes a row that repeats the line's other fields.
const MAX_ALLELES = 100;
const MAX_SITE_LENGTH = 200_000;
const MAX_PLACE_LENGTH = 2000;
const MAX_COLUMNS = 100_000;

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // Before VCF 4.3, a percent sign stood for itself.
  }
}

function infoOf(text = ''): Record<string, string | undefined> {
  const pairs = text.split(';').map((pair) => /^([^=]*)=?(.*)/.exec(pair) ?? []);
  return Object.fromEntries(pairs.map(([, key = '', value = '']) => [key, decode(value)]));
}

/** By tabs; or by spaces, if an editor has turned them into those. Excel may have added quotes. */
const fieldsOf = (text: string, limit: number): string[] =>
  text
    .split(text.includes('\t') ? '\t' : / +/, limit)
    .map((field) => field.trim().replace(/^"(.*)"$/, '$1'));

/** The numbers of the alleles that some sample has, in a call that passed. Null with no genotypes. */
function calledAlleles(content: string): Set<string> | null {
  const [format = '', ...samples] = fieldsOf(content, MAX_COLUMNS).slice(SITE_COLUMNS);
  const keys = format.split(':', MAX_ALLELES);
  if (keys[0] !== 'GT' || samples.length === 0) return null;
  const called = samples.flatMap((sample) => {
    const values = sample.split(':', keys.length);
    return hasPassed(values[keys.indexOf('FT')] ?? '') ? values[0]!.split(/[/|]/, MAX_ALLELES) : [];
  });
  return new Set(called);
}

const isTooLong = (fields: string[]): boolean =>
  fields.slice(0, SITE_COLUMNS).join('').length > MAX_SITE_LENGTH;

/** One at a time, so that a file of too many is refused before they are all made. */
function* ownRecords(
  records: { line: number; fields: string[] }[],
): Generator<{ line: number; record: Record<string, unknown> }> {
  for (const { line, fields } of records) {
    if (isTooLong(fields)) throw notReadable();
    yield { line, record: infoOf(fields[7]) };
  }
}

export function readVcf(text: string): SourceFile {
  const lines = text.split('\n').map((content, at) => ({ line: at + 1, content: content.trim() }));
  const isMeta = ({ content }: { content: string }): boolean => /^"?#/.test(content);
  const meta = lines.filter(isMeta).map(({ content }) => content);
  const records = lines
    .filter((line) => line.content !== '' && !isMeta(line))
    .map(({ line, content }) => ({ line, content, fields: fieldsOf(content, SITE_COLUMNS + 1) }));
  if (meta.includes(OWN_VCF_SOURCE)) return readRecords(ownRecords(records));

  const about = meta.filter((line) => /^##(reference|contig|assembly)/.test(line)).join();
  const build = /GRCh\d\d|hg\d\d|\bb37\b/i.exec(about)?.[0] ?? '';
  const assembly = ASSEMBLIES[build.toLowerCase()] ?? build;
  const fileDate = meta.find((line) => line.startsWith('##fileDate='))?.split('=', 2)[1];

  function rowsOf(line: number, content: string, fields: string[]): SourceRow[] {
    const [chromosome, position, id = '', ref, alts, , filter = ''] = fields;
    if (!alts) return [{ line, cells: {}, fault: { id: 'import.row.missingCells' } }];
    const alleles = alts.split(',', MAX_ALLELES + 1);
    const repeated = alleles.length > 1 ? `${chromosome}${position}${id}${ref}` : '';
    if (isTooLong(fields) || alleles.length > MAX_ALLELES || repeated.length > MAX_PLACE_LENGTH) {
      return [{ line, cells: {}, fault: { id: 'import.row.tooLong' } }];
    }
    const info = infoOf(fields[7]);
    // Which allele a class is about is known only when there is one.
    const wording = alleles.length === 1 ? info.CLNSIG?.replaceAll('_', ' ') : undefined;
    // With samples, AF is the share among those few people and not in a population.
    const frequencies = fields.length > SITE_COLUMNS ? [] : (info.AF?.split(',') ?? []);
    const counts = info.AC?.split(',') ?? [];
    const ofAllele = (values: string[], at: number): string | undefined =>
      values.length === alleles.length ? values[at] : undefined;
    const called = calledAlleles(content);
    const rsNumber = /rs(\d+)/i.exec(id)?.[1] ?? /^\d+/.exec(info.RS ?? '')?.[0];
    const lostClass = alleles.length > 1 && info.CLNSIG ? [{ id: 'import.row.classOfWhich' }] : [];

    return alleles.map((alt, at) => {
      const {
        frequency,
        fault,
        doubts = [],
      } = judgeCall({
        filters: [filter],
        count: called && !called.has(String(at + 1)) ? '0' : ofAllele(counts, at),
        total: info.AN,
        frequency: ofAllele(frequencies, at),
      });
      return {
        ...{ line, fault, doubts: [...doubts, ...lostClass] },
        genomicName: `${assembly} ${[chromosome, position, '.', ref, alt].join('\t')}`.trim(),
        cells: {
          clinicalSignificance: wording,
          classSeenOn: wording && fileDate && excerpt(fileDate),
          alleleFrequency: frequency,
          rsId: rsNumber && excerpt(`rs${rsNumber}`),
          sourceType: wording ? 'ClinVar' : 'VCF',
          sourceReference: wording && clinVarLink(id),
        },
      };
    });
  }

  const rows: SourceRow[] = [];
  for (const { line, content, fields } of records) {
    if (rows.push(...rowsOf(line, content, fields)) > LIMITS.rows) throw tooManyRows(LIMITS);
  }
  return { format: 'VCF', rows, ignoredColumns: [] };
}
