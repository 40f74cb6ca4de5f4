import { ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import type { MutationType } from '../../../shared/validation/gene-variant';
import { GeneVariant, MutationTypeEnum } from '../gene-variant.types';

@InputType({ description: 'The names of a variant that is being edited.' })
export class GeneVariantCheckInput {
  @Always(() => String, 'Written any way.') cdnaChange!: string;
  @Maybe(() => String, 'Compared with the computed one.') proteinChange?: string | null;
  @Maybe(() => String, 'Compared with cdnaChange.') nameAsPublished?: string | null;
  @Maybe(() => ID, 'The variant being edited, which is not its own duplicate.') id?: string | null;
}

@ObjectType({ description: 'The fields that follow from a name, as far as they can be computed.' })
export class GeneVariantDerivedFields {
  @Maybe(() => String, 'Predicted.') proteinChange!: string | null;
  @Maybe(() => MutationTypeEnum, 'It follows the protein.') mutationType!: MutationType | null;
  @Maybe(() => String, 'On the first assembly of the reference.') genomicPosition!: string | null;
  @Maybe(() => String, 'The bases removed.') wildTypeSequence!: string | null;
  @Maybe(() => String, 'The bases added.') mutantSequence!: string | null;
  @Maybe(() => Int, 'Counted from 1.') exonNumber!: number | null;
  @Maybe(() => String, 'The narrowest domain at the first changed residue.') domainAffected!:
    string | null;
}

@ObjectType({ description: 'What a curator should know before saving. Nothing here prevents it.' })
export class GeneVariantCheck {
  @Always(() => String, 'The name that would be stored.') cdnaChange!: string;
  @Always(() => GeneVariantDerivedFields, 'Offered, and never applied by the server.')
  derived!: GeneVariantDerivedFields;
  @Always(() => [String], 'What looks wrong, in the language of the request.') warnings!: string[];
  @Always(() => [String], 'How the name was read, and what could not be checked.')
  remarks!: string[];
  @Always(() => [String], 'What an ambiguous name may mean.') candidates!: string[];
  @Always(() => [GeneVariant], 'Up to five other records of the same variant.')
  duplicates!: GeneVariant[];
}
