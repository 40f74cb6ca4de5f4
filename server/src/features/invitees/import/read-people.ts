// A list of people as it is kept: a hand-made sheet, or an export of Mailchimp or Google Contacts.
import type { MessageValues } from '../../../platform/messages';
import { cellName, findTable, openFile, unguardFormula, type Row } from '../../../platform/tables';
import { UnusableFile } from '../../../platform/unusable-file';
import type { Language } from '../../../shared/languages';
import { PEOPLE_LIMITS } from '../../../shared/people-import';
import { cleanText, SHORT_TEXT } from '../../../shared/validation/fields';
import type { Prefill } from '../invitee.entity';
import { addressesIn } from './addresses';
import { columnOf, columnsOf, isAboutName, plain, type Column, type ColumnName } from './headings';
import { countryNamed, languageOf } from './places';

/** Names the message `people.row.ID`. */
export interface Remark {
  id:
    | 'badAddress'
    | 'error'
    | 'hidden'
    | 'invite'
    | 'invited'
    | 'member'
    | 'mistypedDomain'
    | 'noAddress'
    | 'onlyPhone'
    | 'otherAddresses'
    | 'refused'
    | 'repeated'
    | 'status'
    | 'struck'
    | 'unsubscribed';
  values?: MessageValues;
}

export interface ListedPerson {
  line: number;
  email: string | null;
  /** In the same row, and not written to. */
  otherAddresses: string[];
  name: string | null;
  language: Language | null;
  prefill: Prefill;
  refusal?: Remark;
}

export interface PeopleFile {
  people: ListedPerson[];
  ignoredColumns: string[];
  skippedSheets: string[];
}

type Columns = (ColumnName | undefined)[];

const HAS_LEFT =
  /^(unsubscribed|cleaned|bounced|отписал\S+|отписан\S*|descadastrad\S+|cancelad\S+)$/;

/** Any other status may mean "do not write". */
const IS_WELCOME =
  /^([-–—✓✔✅]|subscribed|active|member|new|ok|yes|y|true|подписан\S*|актив\S+|участни\S+|да|inscrit[oa]|ativ[oa]|membro|sim)$/;

/** Any other mark is a tick. */
const IS_UNTICKED = /^([-–—☐]|no|n|false|0|нет|ложь|n[aã]o|falso)$/i;

/** What people type for "none". */
const isBlank = (cell = ''): boolean => /^(|n ?a|none|no e ?mail|нет|nao tem)$/.test(plain(cell));

/** A mother's address does not go with the father's name. */
function columnsFor(row: Row, columns: Column[]): Columns {
  const { owner } =
    columns.find(({ name }, at) => name === 'email' && !isBlank(row.cells[at])) ?? {};
  const spouse = { mother: 'father', father: 'mother' }[owner ?? ''];
  return columns.map((column) =>
    spouse && isAboutName(column) && column.owner === spouse ? undefined : column.name,
  );
}

function nameIn(
  cell: (column: ColumnName) => string,
): Pick<Prefill, 'forename' | 'surname'> & { name: string } {
  const [forename, surname] = [cell('forename'), cell('surname')];
  // «Имя» and "Nome" head a whole name, unless a surname stands beside them.
  if (surname) {
    const first = forename || ` ${cell('name')} `.replace(` ${surname} `, ' ').trim();
    return { name: `${first} ${surname}`.trim(), forename: first || null, surname };
  }
  const isReversed = !cell('name') && !forename;
  const name = cell('name') || forename || cell('surnameFirst');
  const [first, ...rest] = name.split(' ');
  if (isReversed && rest[0]) return { name, forename: rest[0], surname: first! };
  return { name, forename: first || null, surname: rest.join(' ') || null };
}

/** Why the row cannot be taken at its word, whatever its address says. */
function doubtAbout(
  row: Row,
  columns: Columns,
  cellsOf: (column: ColumnName) => string[],
): Remark | undefined {
  if (row.isHidden) return { id: 'hidden' };
  if (
    cellsOf('hasLeft').some((text) => !IS_UNTICKED.test(text)) ||
    cellsOf('status').some((text) => HAS_LEFT.test(plain(text)))
  )
    return { id: 'unsubscribed' };
  const status = cellsOf('status').find((text) => !IS_WELCOME.test(plain(text) || text));
  if (status) return { id: 'status', values: { status: status.slice(0, SHORT_TEXT) } };
  const odd = row.oddities.find(({ kind, column }) =>
    kind === 'struck' ? columns[column] : kind === 'error' && columns[column] === 'email',
  );
  return (
    odd && {
      id: odd.kind === 'struck' ? 'struck' : 'error',
      values: { cell: cellName(odd.column, row.line) },
    }
  );
}

function addressesOrText(cell: string): string[] {
  const found = addressesIn(cell);
  return found.problem ? [cell] : found.addresses;
}

function personIn(row: Row, columns: Columns): ListedPerson {
  const cellsOf = (name: ColumnName): string[] =>
    row.cells
      .filter((_, at) => columns[at] === name)
      .map((text) => cleanText(unguardFormula(text)))
      .filter(Boolean);
  const cell = (name: ColumnName): string =>
    cleanText((cellsOf(name)[0] ?? '').replace(/[\s\p{Cc}]+/gu, ' ').slice(0, SHORT_TEXT));

  const { name, ...names } = nameIn(cell);
  const country = countryNamed(cell('country'));
  const [first = '', ...others] = cellsOf('email').filter((text) => !isBlank(text));
  const found = addressesIn(first);
  const [email = null, ...more] = found.problem ? [] : found.addresses;
  const noAddress: Remark | undefined = email
    ? undefined
    : { id: cell('phone') ? 'onlyPhone' : 'noAddress' };
  return {
    line: row.line,
    email,
    otherAddresses: [...more, ...others.flatMap(addressesOrText)],
    name: name || null,
    language: languageOf(cell('language'), country),
    prefill: { ...names, country, city: cell('city') || null },
    refusal:
      doubtAbout(row, columns, cellsOf) ??
      (found.problem ? { id: found.problem, values: found.values } : noAddress),
  };
}

function scoreHeader(cells: string[]): number {
  const known = cells.map(columnOf).filter(Boolean);
  return known.includes('email') ? known.length : 0;
}

export async function readPeople(bytes: Buffer): Promise<PeopleFile> {
  const table = await findTable(openFile(bytes, PEOPLE_LIMITS), scoreHeader, PEOPLE_LIMITS);
  if (!table) throw new UnusableFile('people.noEmailColumn');
  if (table.rows.length === 0) throw new UnusableFile('people.noRows');
  const headings = table.header.cells;
  const columns = columnsOf(headings, (at) => {
    const filled = table.rows.flatMap(({ cells }) => cells[at]?.trim() || []);
    return filled.length === 0 || filled.some((text) => countryNamed(text));
  });
  const isFilled = (at: number): boolean => table.rows.some(({ cells }) => cells[at]?.trim());
  return {
    people: table.rows.map((row) => personIn(row, columnsFor(row, columns))),
    ignoredColumns: headings.filter((heading, at) => heading && !columns[at]?.name && isFilled(at)),
    skippedSheets: table.skippedSheets,
  };
}
