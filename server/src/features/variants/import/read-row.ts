import {
  checkName,
  messageKey,
  type GeneReference,
  type NameCheck,
  type Note,
} from '../../../shared/genetics';
import { cleanText } from '../../../shared/validation/fields';
import { NAME_LENGTH } from '../../../shared/validation/gene-variant';
import { proteinDoubts, storedName } from '../stored-name';
import { isBlank, type CellReader, type Stated } from './cells';
import { excerpt, type Remark, type SourceRow } from './source';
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
  doubts: Remark[];
}

export const remarkOf = ({ code, values }: Note): Remark => ({ id: messageKey(code), values });

function checkRowName({ cells, genomicName }: SourceRow, reference: GeneReference): NameCheck {
  const written = isBlank(cells.cdnaChange) ? '' : cleanText(cells.cdnaChange ?? '');
  const check = checkName(written, reference);
  if (!genomicName || check.cdna) return check;
  const onGenome = checkName(cleanText(genomicName), reference);
  return onGenome.cdna || !written ? onGenome : check;
}

/** A bare name may fit our sequence by chance, so the gene and transcript columns have a say. */
function otherGeneFaults(
  { gene, transcriptReference }: SourceRow['cells'],
  reference: GeneReference,
): Remark[] {
  const symbols = gene?.toUpperCase().split(/[^\w-]+/) ?? [];
  if (gene && !isBlank(gene) && !symbols.includes(reference.symbol.toUpperCase())) {
    return [
      remarkOf({ code: 'OTHER_GENE', values: { found: excerpt(gene), gene: reference.symbol } }),
    ];
  }
  const accession = /\b(?:[NX]M_|ENST)\d+(?:\.\d+)?/i.exec(transcriptReference ?? '')?.[0];
  if (!accession || accession === reference.transcript) return [];
  const probe = checkName(`${accession}:c.1del`, reference);
  return probe.otherGene ? probe.problems.map(remarkOf) : [];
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

export function readRow(source: SourceRow, cells: CellReader, reference: GeneReference): ReadRow {
  const check = checkRowName(source, reference);
  const { stated, faults } = cells.read({ ...source.cells, cdnaChange: undefined });
  if (stated.clinicalSignificance && !('pathogenicity' in source.cells)) {
    stated.pathogenicity = combineClasses(
      assertionsOf(stated.clinicalSignificance).filter((it) => it !== undefined),
    );
  }
  const otherGene = otherGeneFaults(source.cells, reference);
  const contradictions = check.notes.filter(({ code }) => code === 'PROTEIN_CONTRADICTS');
  return {
    source,
    name: storedName(check),
    check,
    stated,
    faults: source.fault ? [source.fault] : faults,
    nameFaults: otherGene.length > 0 ? otherGene : faultsOfName(check),
    doubts: [...contradictions, ...proteinDoubts(stated.proteinChange, check, reference)].map(
      remarkOf,
    ),
  };
}
