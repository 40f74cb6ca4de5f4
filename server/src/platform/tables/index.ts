export { findTable, type Table } from './find-table';
export { holdsMoreThan, limitLines, notReadable, tooManyRows, type Limits } from './limits';
export { openFile, type OpenedFile } from './open-file';
export { cellName, type Oddity, type OddityKind, type Row } from './rows';
export { sampleOf } from './text-sample';
export { guardFormula, unguardFormula, writeCsv } from './write-csv';
