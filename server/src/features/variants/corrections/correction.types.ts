import { ID, ObjectType } from 'type-graphql';
import { Always, enumOf } from '../../../platform/graphql/fields';
import { pageOf } from '../../../platform/graphql/page';
import { FieldChange } from '../../../platform/graphql/revision';
import { GeneVariant } from '../gene-variant.types';
import { SUBJECTS, type Subject } from './offer.entity';

const SubjectEnum = enumOf(
  'GeneVariantCorrectionSubject',
  SUBJECTS,
  'NAME: fields that the name belies. CLASS: one that may be a default.',
);

@ObjectType({ description: 'A change that a stored variant seems to need.' })
export class GeneVariantCorrection {
  @Always(() => ID, 'Of the offer.') id!: string;
  @Always(() => SubjectEnum, 'What is in doubt.') subject!: Subject;
  @Always(() => GeneVariant, 'As it now is.') variant!: GeneVariant;
  @Always(() => [FieldChange], 'Empty if it has since been mended.') changes!: FieldChange[];
}

export const GeneVariantCorrectionPage = pageOf(GeneVariantCorrection);
