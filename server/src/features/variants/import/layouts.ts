// The tables that we know by their headers.
import { unguardFormula } from '../../../platform/tables';
import { UnusableFile } from '../../../platform/unusable-file';
import type { ImportFormat } from '../../../shared/variant-import';
import { judgeCall } from './observation';
import type { Column, SourceRow } from './source';
import { endsInClass, exactColumn, fold, looseColumn } from './words';

export interface Layout {
  format: ImportFormat;
  /** How many of the headings it knows. Of several possible headers, the best known wins. */
  score: number;
  /** The columns of a person's own table that are not imported. */
  unused?: number[];
  /** Set when the header leaves a doubt that only its author can settle. */
  refusal?: UnusableFile;
  /** The columns whose text is stored as it is. */
  freeText?: number[];
  reads(column: number): boolean;
  read(cells: string[]): Omit<SourceRow, 'line'>;
}

const FREE_TEXT: Column[] = [
  'sourceType',
  'sourceReference',
  'sourceDescription',
  'nameAsPublished',
  'domainAffected',
  'tags',
  'notes',
];

/** Gives the cell under the first of these headings that the table has, and notes its column. */
function picker(
  header: string[],
  used: Set<number>,
): (...headings: string[]) => (cells: string[]) => string {
  const folded = header.map(fold);
  return (...headings) => {
    const at = headings.map((heading) => folded.indexOf(fold(heading))).find((it) => it >= 0) ?? -1;
    used.add(at);
    return (cells) => cells[at]?.trim() ?? '';
  };
}

function has(header: string[], ...headings: string[]): boolean {
  const folded = header.map(fold);
  return headings.every((heading) => folded.includes(fold(heading)));
}

const firstRsId = (text: string): string | undefined => /rs\d+/i.exec(text)?.[0];

export const clinVarLink = (id: string): string | undefined =>
  /^\d+$/.test(id) ? `https://www.ncbi.nlm.nih.gov/clinvar/variation/${id}/` : undefined;

export type ClinVarRecord = Partial<
  Record<'name' | 'genes' | 'spdi' | 'rsId' | 'id' | 'wording' | 'evaluated' | 'status', string>
>;

/** The same whether it came in a download or from the watch. */
export const clinVarRow = (record: ClinVarRecord): Omit<SourceRow, 'line'> => ({
  genomicName: record.spdi,
  cells: {
    cdnaChange: record.name,
    gene: record.genes,
    clinicalSignificance: record.wording,
    classifiedAsOf: record.evaluated,
    rsId: firstRsId(record.rsId ?? ''),
    sourceType: 'ClinVar',
    sourceReference: clinVarLink(record.id ?? ''),
    sourceDescription: record.status && `ClinVar review status: ${record.status}`,
  },
});

function clinVar(header: string[]): Layout | null {
  if (!has(header, 'Name', 'Gene(s)')) return null;
  const used = new Set<number>();
  const column = picker(header, used);
  const name = column('Name');
  const gene = column('Gene(s)');
  const wording = column('Germline classification', 'Clinical significance (Last reviewed)');
  const evaluated = column('Germline date last evaluated');
  const status = column('Germline review status', 'Review status');
  const id = column('VariationID');
  const rsId = column('dbSNP ID');
  const spdi = column('Canonical SPDI');
  return {
    format: 'CLINVAR',
    score: header.length,
    reads: (at) => used.has(at),
    read(cells) {
      const [significance, reviewed] = wording(cells).split('(Last reviewed:');
      return clinVarRow({
        ...{ name: name(cells), genes: gene(cells), spdi: spdi(cells), rsId: rsId(cells) },
        id: id(cells).replace(/[.,]0+$/, ''),
        wording: significance,
        evaluated: reviewed?.replace(')', '') ?? evaluated(cells),
        status: status(cells),
      });
    },
  };
}

/** Its ClinVar column is second-hand and undated, so it is never read. */
function gnomad(header: string[]): Layout | null {
  const place = ['Chromosome', 'Position', 'Reference', 'Alternate'];
  if (!has(header, ...place, 'Allele Frequency', 'Allele Number')) return null;
  const used = new Set<number>();
  const column = picker(header, used);
  const parts = place.map((heading) => column(heading));
  const transcript = column('Transcript');
  const name = column('Transcript Consequence');
  const frequency = column('Allele Frequency');
  const count = column('Allele Count');
  const total = column('Allele Number');
  const filters = header
    .filter((heading) => /^filters?/.test(fold(heading)))
    .map((it) => column(it));
  const rsId = column('rsIDs', 'rsID');
  return {
    format: 'GNOMAD',
    score: header.length,
    reads: (at) => used.has(at),
    read(cells) {
      const genomicName = parts
        .map((part) => part(cells).replace(/[.,]0+$/, ''))
        .filter(Boolean)
        .join('-');
      const { frequency: trusted, ...verdict } = judgeCall({
        filters: filters.map((filter) => filter(cells)),
        ...{ count: count(cells), total: total(cells), frequency: frequency(cells) },
      });
      return {
        ...verdict,
        genomicName,
        cells: {
          cdnaChange: name(cells) && transcript(cells) && `${transcript(cells)}:${name(cells)}`,
          alleleFrequency: trusted,
          rsId: firstRsId(rsId(cells)),
          sourceType: 'gnomAD',
          sourceReference: genomicName,
        },
      };
    },
  };
}

/** Our own download, or a table that a curator made. */
function ownTable(header: string[]): Layout | null {
  const places = new Map<Column, number>();
  let refusal: UnusableFile | undefined;
  for (const columnOf of [exactColumn, looseColumn]) {
    const settled = new Set(places.keys());
    for (const [at, heading] of header.entries()) {
      const column = columnOf(heading);
      if (!column || settled.has(column)) continue;
      if (places.has(column)) {
        const headings = { first: header[places.get(column)!], second: heading };
        refusal = new UnusableFile('import.file.twoColumns', headings);
      }
      places.set(column, at);
    }
  }
  if (!places.has('cdnaChange')) return null;
  const classes = header.flatMap((heading, at) => (endsInClass(heading) ? at : []));
  if (!places.has('pathogenicity') && classes.length === 1)
    places.set('pathogenicity', classes[0]!);
  const used = new Set(places.values());
  return {
    format: 'TABLE',
    score: places.size,
    refusal,
    unused: [...header.keys()].filter((at) => !used.has(at)),
    freeText: FREE_TEXT.flatMap((column) => places.get(column) ?? []),
    reads: (at) => used.has(at),
    read: (cells) => ({
      cells: Object.fromEntries(
        [...places].map(([column, at]) => [column, unguardFormula(cells[at]?.trim() ?? '')]),
      ),
    }),
  };
}

export function layoutOf(header: string[]): Layout | null {
  return clinVar(header) ?? gnomad(header) ?? ownTable(header);
}
