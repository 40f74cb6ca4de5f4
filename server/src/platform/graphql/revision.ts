import { ID, ObjectType } from 'type-graphql';
import { Always, Maybe } from './fields';

@ObjectType({ description: 'What happened to one field.' })
export class FieldChange {
  @Always(() => String, 'Its name in the input that saves it.') field!: string;
  @Maybe(() => String, 'en, ru or pt, if the field is translated.') language?: string | null;
  @Maybe(() => String, 'As text. Null if it was empty.') before!: string | null;
  @Maybe(() => String, 'As text. Null if it was cleared.') after!: string | null;
}

/** The base of every type that tells of one change to a record. */
@ObjectType()
export abstract class RevisionOfRecord {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When it was made.') createdAt!: Date;
  @Maybe(() => String, 'Null if no account made it, or that account is erased.')
  authorEmail!: string | null;
  @Always(() => [FieldChange], 'The fields that changed.') changes!: FieldChange[];
}
