import { tooManyRows } from '../../../platform/tables';
import { UnusableFile } from '../../../platform/unusable-file';
import { LIMITS, type SourceFile, type SourceRow } from './source';

interface Entry {
  line: number;
  values: Record<string, string | undefined>;
}

/** The sections on individuals are never read. */
const WANTED = ['Transcripts', 'Variants_On_Genome', 'Variants_On_Transcripts'];

const COLUMNS =
  /^(?:id|transcriptid|geneid|id_ncbi|VariantOnTranscript\/DNA|VariantOnGenome\/(?:DBID|Reference|Published_as|ClinicalClassification|dbSNP))$/;
const MAX_COLUMNS = 500;
/** Many rows can point to one entry, and so repeat its text. */
const MAX_ENTRY_LENGTH = 2000;

/** LOVD escapes tabs, line ends and quotes with a backslash, so a line is always one row. */
const cellsOf = (line: string): string[] =>
  line.split('\t', MAX_COLUMNS).map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .replace(/\\(.)/g, (_, mark: string) => ('rnt'.includes(mark) ? ' ' : mark)),
  );

function sectionsOf(text: string): Map<string, Entry[]> {
  const sections = new Map<string, Entry[]>();
  let entries: Entry[] | undefined;
  let columns = new Map<string, number>();
  for (const [at, line] of text.split('\n').entries()) {
    const section = /^"?##\s(\w+)\s##/.exec(line)?.[1];
    if (section) {
      entries = WANTED.includes(section) ? [] : undefined;
      if (entries) sections.set(section, entries);
    } else if (/^"?\{\{/.test(line)) {
      const headings = cellsOf(line).map(
        (heading, column) => [heading.slice(2, -2), column] as const,
      );
      columns = new Map(headings.filter(([heading]) => COLUMNS.test(heading)));
    } else if (entries && line.trim() !== '' && !/^"?#/.test(line)) {
      const cells = cellsOf(line);
      const values = [...columns].map(([heading, column]) => [heading, cells[column]] as const);
      entries.push({ line: at + 1, values: Object.fromEntries(values) });
    }
  }
  return sections;
}

const isTooLong = (values: Entry['values'] | undefined = {}): boolean =>
  Object.values(values).reduce<number>((sum, text = '') => sum + text.length, 0) > MAX_ENTRY_LENGTH;

/** A row is one report of a variant, which may be a person, a family or a summary: never a count. */
export function readLovd(text: string): SourceFile {
  const sections = sectionsOf(text);
  const missing = WANTED.find((name) => !sections.has(name));
  if (missing) throw new UnusableFile('import.file.lovdIncomplete', { section: missing });
  const byId = (name: string): Map<number, Entry['values']> =>
    new Map(sections.get(name)!.map(({ values }) => [Number(values.id), values]));
  const transcripts = byId('Transcripts');
  const onGenome = byId('Variants_On_Genome');

  const reports = sections.get('Variants_On_Transcripts')!;
  if (reports.length > LIMITS.rows) throw tooManyRows(LIMITS);
  const rows = reports.map(({ line, values }): SourceRow => {
    const transcript = transcripts.get(Number(values.transcriptid));
    const genome = onGenome.get(Number(values.id));
    if ([transcript, genome].some(isTooLong))
      return { line, cells: {}, fault: { id: 'import.row.tooLong' } };
    const pmid = /\{PMID:[^:}]*:(\d+)\}/.exec(genome?.['VariantOnGenome/Reference'] ?? '')?.[1];
    const references = [genome?.['VariantOnGenome/DBID'], pmid && `PMID ${pmid}`];
    return {
      line,
      fault: transcript && genome ? undefined : { id: 'import.row.missingCells' },
      cells: {
        cdnaChange: values['VariantOnTranscript/DNA'],
        gene: transcript?.geneid,
        transcriptReference: transcript?.id_ncbi,
        nameAsPublished: genome?.['VariantOnGenome/Published_as'],
        clinicalSignificance: genome?.['VariantOnGenome/ClinicalClassification'],
        rsId: /rs\d+/.exec(genome?.['VariantOnGenome/dbSNP'] ?? '')?.[0],
        sourceType: 'LOVD',
        sourceReference: references.filter(Boolean).join(', '),
      },
    };
  });
  return { format: 'LOVD', rows, ignoredColumns: [] };
}
