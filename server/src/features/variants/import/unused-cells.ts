// A table says more than its known columns do: whose gene a row is, and whether it was really found.
import { cellName, type Row } from '../../../platform/tables';
import { RETINAL_GENES } from '../../../shared/genetics/text/genes';
import { isBlank } from './cells';
import { hasPassed } from './observation';
import { excerpt, type Remark, type SourceRow } from './source';
import { fold } from './words';

/** More in one row would bury the first. */
const MOST_NOTED = 4;
const LONGEST_SCANNED = 200;

/** A gene that we do not list has a symbol's shape, as do the ACMG's codes. */
const LIKE_A_SYMBOL =
  /^(?!(?:PVS|PS|PM|PP|BA|BS|BP|CHR|HG|GRCH)\d+$)[A-Z]{2,7}[1-9]\d?(?:[A-Z]\d?)?$/;
const TRANSCRIPT = /\b(?:[NX]M_|ENST)\d+(?:\.\d+)?/i;
const DNA_NAME = /^(?:[\w.()]+:)?[cсg]\.[-*(\d]|^(?:chr)?\w{1,2}[:-][\d,.]{5}.*[ACGT]$/i;
const NOT_FOUND =
  /^(?:0[/|]0|\.[/|]\.|hom.?ref|ref.?call|lowqual|fail(?:ed)?|AC0|wild.?type|wt|negative|false positive|not (?:detected|found|confirmed)|не (?:обнаружен|выявлен|подтвержд)\p{L}*|não (?:detectad|encontrad|confirmad)[ao])$/iu;

/** The genes that we know by name among a text's words. */
function genesIn(text: string): string[] {
  const words = text.slice(0, LONGEST_SCANNED).match(/[A-Za-z]+(?:[ -]?\d\w*)?/g) ?? [];
  return words
    .flatMap((word) => [word.replace(/[ -]/, ''), /^[A-Z]+(?=[ -])/.exec(word)?.[0] ?? ''])
    .map((word) => word.toUpperCase())
    .filter((word) => RETINAL_GENES.has(word));
}

const isGeneAlone = (cell: string): boolean => RETINAL_GENES.has(cell.trim().toUpperCase());

/** The unused column that holds genes, whatever its heading. */
export function geneColumnOf(rows: Row[], unused: number[]): number | undefined {
  return unused.find((at) => {
    const filled = rows.map(({ cells }) => cells[at] ?? '').filter((cell) => !isBlank(cell));
    const isSymbol = (cell: string): boolean =>
      isGeneAlone(cell) || LIKE_A_SYMBOL.test(cell.trim());
    return filled.some(isGeneAlone) && filled.filter(isSymbol).length > filled.length / 2;
  });
}

/** What a row's unused cells hold that bears on its variant. */
export function readUnused(
  { line, cells }: Row,
  header: string[],
  unused: number[],
): Required<Pick<SourceRow, 'doubts' | 'asides'>> {
  const doubts: Remark[] = [];
  const asides: Required<SourceRow>['asides'] = [];
  for (const at of unused) {
    const text = cells[at]?.trim().slice(0, LONGEST_SCANNED);
    if (!text) continue;
    const cell = cellName(at, line);
    const isFilter = /^(?:filters?|фильтр|filtro)$/.test(fold(header[at] ?? ''));
    if (isFilter ? !hasPassed(text) : NOT_FOUND.test(text)) {
      doubts.push({ id: 'import.cell.notFound', values: { cell, written: excerpt(text) } });
    } else if (DNA_NAME.test(text)) asides.push({ cell, name: text });
    else {
      const genes = LIKE_A_SYMBOL.test(text) ? [text] : genesIn(text);
      const transcript = TRANSCRIPT.exec(text)?.[0];
      if (genes.length > 0 || transcript) asides.push({ cell, genes, transcript });
    }
  }
  return { doubts: doubts.slice(0, MOST_NOTED), asides: asides.slice(0, MOST_NOTED) };
}

/**
 * People write a gene once for several rows: in the first of them, on a row of its own, or in the
 * table's title. Gives each row with no gene of its own those that stand above it.
 */
export function carryGenesDown(sources: SourceRow[], rows: Row[], captions: string[]): void {
  let above = [...new Set(captions.flatMap(genesIn))].join(', ');
  for (const [at, source] of sources.entries()) {
    const { gene } = source.cells;
    const filled = rows[at]!.cells.filter((cell) => !isBlank(cell));
    const heading = filled.length === 1 && !/[cсgp]\./.test(filled[0]!) ? filled[0]!.trim() : '';
    const named = LIKE_A_SYMBOL.test(heading) ? heading : genesIn(heading).join(', ');
    if (gene && !isBlank(gene)) above = gene;
    else if (named) above = named;
    else if (above) source.geneAbove = above;
  }
}
