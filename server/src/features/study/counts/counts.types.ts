import { Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { TABLE_NAMES, type TableName } from './disclosure';

const TableNameEnum = enumOf(
  'RegisterTableName',
  TABLE_NAMES,
  'COUNTRY and BIRTH_DECADE are those of a family’s eldest affected person. More may be added.',
);

@ObjectType({ description: 'A category that at least five families share.' })
class RegisterCell {
  @Always(() => String, 'An ISO code, a decade’s first year, CONFIRMED, AGREED, a type or MIXED.')
  category!: string;

  @Always(() => Int, 'Rounded down to a multiple of five: 10 means 10 to 14.') families!: number;
}

@ObjectType({ description: 'Families, counted by one thing. Each is in at most one cell.' })
class RegisterTable {
  @Always(() => TableNameEnum, 'What they are counted by.') name!: TableName;
  @Always(() => [RegisterCell], 'By category. One with 0 to 4 is absent.') cells!: RegisterCell[];
}

@ObjectType({ description: 'A snapshot of the study register, the same for every partner.' })
export class RegisterCounts {
  @Always(() => String, 'The day of the snapshot, in UTC, as 2026-03-01.') takenOn!: string;
  @Maybe(() => Int, 'Rounded down to a multiple of five. Null under 5.') families!: number | null;
  @Always(() => [RegisterTable], 'Always the same tables.') tables!: RegisterTable[];
}

@ObjectType({ description: 'The total of the partners’ snapshot, and nothing else of it.' })
export class RegisterSize {
  @Always(() => String, 'The day of the snapshot, in UTC, as 2026-03-01.') takenOn!: string;
  @Maybe(() => Int, 'Rounded down to a multiple of five. Null under 5.') families!: number | null;
}
