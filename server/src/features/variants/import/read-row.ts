import { checkName, type GeneReference, type NameCheck } from '../../../shared/genetics';
import { cleanText } from '../../../shared/validation/fields';
import { NAME_LENGTH } from '../../../shared/validation/gene-variant';
import { checkCuratedName, proteinDoubts, storedName } from '../stored-name';
import { isBlank, type CellReader, type Stated } from './cells';
import { otherGeneDoubts, otherGeneFaults } from './other-gene';
import { disagreements } from './other-names';
import { excerpt, remarkOf, type Remark, type SourceRow } from './source';
import { assertionsOf, combineClasses } from './words';

/** A row as it was understood, before it meets the library. */
export interface ReadRow {
  source: SourceRow;
  /** As it would be stored. */
  name: string;
  check: NameCheck;
  stated: Stated;
  /** These reject the row. */
  faults: Remark[];
  /** These reject it unless a curator has already stored that very name. */
  nameFaults: Remark[];
  /** The row's protein change is not what its DNA change leads to. */
  proteinDoubts: Remark[];
  /** What else was not wholly understood. */
  doubts: Remark[];
}

function checkRowName({ cells, genomicName }: SourceRow, reference: GeneReference): NameCheck {
  const written = isBlank(cells.cdnaChange) ? '' : cleanText(cells.cdnaChange ?? '');
  const check = checkCuratedName(written, reference);
  if (!genomicName || check.cdna) return check;
  const onGenome = checkName(cleanText(genomicName), reference);
  return onGenome.cdna || !written ? onGenome : check;
}

function faultsOfName(check: NameCheck): Remark[] {
  if (check.input === '') return [{ id: 'import.row.noName' }];
  if (check.status === 'invalid') return check.problems.map(remarkOf);
  const namesNoChange = check.notes.filter(({ code }) =>
    ['PROTEIN_ONLY', 'RS_ID_ONLY', 'NO_CHANGE'].includes(code),
  );
  if (namesNoChange.length > 0) return namesNoChange.map(remarkOf);
  if (check.cdna === 'c.?') return [{ id: 'import.row.noName' }];
  return storedName(check).length > NAME_LENGTH
    ? [remarkOf({ code: 'TOO_LONG', values: { limit: NAME_LENGTH } })]
    : [];
}

/** Where a source gives its class in words of its own, and the file has no column for ours. */
function readWording(stated: Stated): Remark[] {
  const assertions = assertionsOf(stated.clinicalSignificance ?? '');
  stated.pathogenicity = combineClasses(assertions.filter((it) => it !== undefined));
  const values = { wording: excerpt(stated.clinicalSignificance ?? '') };
  return assertions.includes(undefined) ? [{ id: 'import.row.unknownWording', values }] : [];
}

export function readRow(source: SourceRow, cells: CellReader, reference: GeneReference): ReadRow {
  const check = checkRowName(source, reference);
  const { stated, faults, doubts } = cells.read({ ...source.cells, cdnaChange: undefined });
  const isWorded = stated.clinicalSignificance && !('pathogenicity' in source.cells);
  const otherGene = otherGeneFaults(source, reference);
  const contradictions = check.notes.filter(({ code }) => code === 'PROTEIN_CONTRADICTS');
  // "Not found" or a footnote's mark may be among them.
  const hasOtherWords = check.repairs.some(({ code }) => code === 'SURROUNDING_TEXT');
  const written = check.input === source.cells.cdnaChange && excerpt(check.input);
  return {
    source,
    name: storedName(check),
    check,
    stated,
    faults: source.fault ? [source.fault] : faults,
    nameFaults: otherGene.length > 0 ? otherGene : faultsOfName(check),
    proteinDoubts: [
      ...contradictions,
      ...proteinDoubts(stated.proteinChange, check, reference),
    ].map(remarkOf),
    doubts: [
      ...doubts,
      ...(isWorded ? readWording(stated) : []),
      ...(hasOtherWords && written
        ? [{ id: 'import.row.wordsBesideName', values: { written } }]
        : []),
      ...otherGeneDoubts(source, reference),
      ...disagreements(source, stated, check, reference),
    ],
  };
}
