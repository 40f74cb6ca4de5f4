import { ID, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import type { Pathogenicity } from '../../../shared/validation/gene-variant';
import { GeneVariant, PathogenicityEnum } from '../gene-variant.types';

@ObjectType({ description: 'A moment at which the library began to give a variant a class.' })
export class ClassChange {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When the library changed.') createdAt!: Date;
  @Always(() => ID, 'The record that gave the class.') variantId!: string;
  @Always(() => String, 'The variant’s name.') cdnaChange!: string;
  @Maybe(() => PathogenicityEnum, 'Null when the variant entered the library.')
  previous!: Pathogenicity | null;
  @Always(() => PathogenicityEnum, 'The class from then on.') pathogenicity!: Pathogenicity;
  @Always(() => String, 'On whose word.') sourceType!: string;
  @Maybe(() => String, 'A link, PMID, DOI or accession.') sourceReference!: string | null;
  @Maybe(() => String, 'The source’s own date: YYYY[-MM[-DD]].') classifiedAsOf!: string | null;
}

@ObjectType({ description: 'What a variant’s public page shows.' })
export class GeneVariantProfile {
  @Always(() => GeneVariant, 'The published record.') variant!: GeneVariant;
  @Always(
    () => String,
    'Its page, after the language: by name, or by id for a second record of one name.',
  )
  path!: string;
  @Always(() => [ClassChange], 'Newest first. Empty for a second record of one name.')
  classChanges!: ClassChange[];
}
