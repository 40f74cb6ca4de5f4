import { ID, Int, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { Payload } from '../../../platform/graphql/payload';

@ObjectType({ description: 'The sequence that names are checked against.' })
export class GeneReferenceSummary {
  @Always(() => String, 'With its version.') transcript!: string;
  @Always(() => Int, 'In bases.') length!: number;
  @Always(() => Int, 'How many of the bases are not known.') unknownBases!: number;
  @Maybe(() => Date, 'When an admin loaded it. Null for the built-in one.') loadedAt!: Date | null;
  @Maybe(() => ID, 'The last change of reference, if there is one to undo.') lastChangeId!:
    string | null;
}

@ObjectType({ description: 'What a change of reference does to the library.' })
export class GeneReferenceEffect {
  @Always(() => String, 'The new transcript.') transcript!: string;
  @Always(() => [String], 'What is lost with it, in the language of the request.')
  warnings!: string[];
  @Always(() => Int, 'How many variants get a new normalised name.') renamedCount!: number;
  @Always(() => [String], 'Stored names that do not fit it. They are kept.') misfits!: string[];
}

@ObjectType({ description: 'The outcome of changing the reference.' })
export class GeneReferencePayload extends Payload {
  @Maybe(() => GeneReferenceEffect, 'Null if the record was refused.') effect?: GeneReferenceEffect;
}
