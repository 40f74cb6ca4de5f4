import { Arg, ArgsType, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';
import { OrderDirection, PageArgs, pageOf } from '../../platform/graphql/page';
import { Payload } from '../../platform/graphql/payload';
import {
  MUTATION_TYPES,
  ORDER_FIELDS,
  PATHOGENICITIES,
  type MutationType,
  type OrderField,
  type Pathogenicity,
} from '../../shared/validation/gene-variant';

export const MutationTypeEnum = enumOf('MutationType', MUTATION_TYPES, 'The kind of change.');
export const PathogenicityEnum = enumOf(
  'Pathogenicity',
  PATHOGENICITIES,
  'The class of a variant. CONFLICTING means that sources disagree, so it is not settled.',
);
const OrderFieldEnum = enumOf('GeneVariantOrderField', ORDER_FIELDS, 'What to sort by.');

@ObjectType({ description: 'The gene that this site is about.' })
export class Gene {
  @Always(() => String, 'The HGNC symbol.') symbol!: string;
  @Always(() => String, 'The RefSeq transcript that c. names refer to.') transcript!: string;
}

/** The fields that may be empty, which read the same going in and coming out. */
@ObjectType({ simpleResolvers: true })
@InputType('GeneVariantDetailsInput')
abstract class GeneVariantDetails {
  @Maybe(() => String, 'A link, PMID, DOI or accession.') sourceReference?: string | null;
  @Maybe(() => String, 'More about the source.') sourceDescription?: string | null;
  @Maybe(() => String, 'Such as NC_000009.12:g.2718078.') genomicPosition?: string | null;
  @Maybe(
    () => String,
    'The name as its source spells it. By default, a cdnaChange that had to be normalised.',
  )
  nameAsPublished?: string | null;
  @Maybe(() => String, 'Such as p.(Cys113Ter).') proteinChange?: string | null;
  @Maybe(() => String, 'The dbSNP id, such as rs202036979.') rsId?: string | null;
  @Maybe(() => String, 'The reference bases.') wildTypeSequence?: string | null;
  @Maybe(() => String, 'The changed bases.') mutantSequence?: string | null;
  @Maybe(() => Int, 'Counted from 1.') exonNumber?: number | null;
  @Maybe(() => String, 'The part of the protein.') domainAffected?: string | null;
  @Maybe(() => String, 'The class in the words of the source.') clinicalSignificance?:
    string | null;
  @Maybe(() => String, 'The date of the class, which may since have changed: YYYY[-MM[-DD]].')
  classifiedAsOf?: string | null;
  @Maybe(
    () => String,
    'When the source was seen to give the class. If classifiedAsOf is null or the same, the day of its evaluation is not known.',
  )
  classSeenOn?: string | null;
  @Maybe(() => Float, 'From 0 to 1.') alleleFrequency?: number | null;
}

// Spares each plain field of a long list type-graphql's wrapper.
@ObjectType({
  description: 'A change in the gene. The screens call it a mutation.',
  simpleResolvers: true,
})
export class GeneVariant extends GeneVariantDetails {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'The bare, normalised HGVS name, such as c.8_11del, wherever there is one.')
  cdnaChange!: string;
  @Always(() => String, 'The transcript that the name refers to.') transcriptReference!: string;
  @Always(() => String, 'Where the record comes from, such as ClinVar.') sourceType!: string;
  @Always(() => MutationTypeEnum, 'The kind of change.') mutationType!: MutationType;
  @Always(() => PathogenicityEnum, 'Show it with classifiedAsOf.') pathogenicity!: Pathogenicity;
  @Always(() => Int, '0 means not recorded. Do not sum it: a patient may have two variants.')
  numberOfPatients!: number;
  @Always(() => [String], 'Free labels.') tags!: string[];
  @Always(() => Boolean, 'False for a draft, which only admins see.') published!: boolean;
  @Always(() => Int, 'Grows by one with each edit.') version!: number;
  @Always(() => Date, 'When it was added.') createdAt!: Date;
  @Always(() => Date, 'When it was last edited.') updatedAt!: Date;
}

@InputType({ description: 'In an update, a field left out keeps its value, and null clears it.' })
export class GeneVariantInput extends GeneVariantDetails {
  @Maybe(() => String, 'Required.') cdnaChange?: string | null;
  @Maybe(() => String, 'By default, that of the gene.') transcriptReference?: string | null;
  @Maybe(() => String, 'Required. Free text.') sourceType?: string | null;
  @Maybe(() => MutationTypeEnum, 'By default, what follows from the name, or else OTHER.')
  mutationType?: MutationType | null;
  @Maybe(() => PathogenicityEnum, 'NOT_CLASSIFIED by default.')
  pathogenicity?: Pathogenicity | null;
  @Maybe(() => Int, '0 by default.') numberOfPatients?: number | null;
  @Maybe(() => [String], 'At most 20.') tags?: string[] | null;
  @Maybe(() => String, 'Never shown to anyone but admins.') notes?: string | null;
  @Maybe(() => Boolean, 'False by default.') published?: boolean | null;
}

@InputType({ description: 'A variant must meet every condition that is given.' })
export class GeneVariantFilter {
  @Maybe(() => String, 'Words of its names, rsID, source, domain or tags.') search?: string | null;
  @Maybe(() => [PathogenicityEnum], 'Any of these.') pathogenicity?: Pathogenicity[] | null;
  @Maybe(() => [MutationTypeEnum], 'Any of these.') mutationType?: MutationType[] | null;
  @Maybe(() => Boolean, 'False for drafts, which only allGeneVariants has.') published?:
    boolean | null;
  @Maybe(() => Int, 'In this exon.') exonNumber?: number | null;
  @Maybe(() => Date, 'Added or edited at or after this time.') changedSince?: Date | null;
  @Maybe(
    () => String,
    'This normalised name, such as c.8_11del. For others, see geneVariantLookup.',
  )
  cdnaChange?: string | null;
  @Maybe(() => String, 'This protein name, such as p.(Cys113Ter) or C113X.')
  proteinChange?: string | null;
  @Maybe(() => Int, 'Starts at or after this c. position. c.-6 is -6; c.*6 follows every number.')
  positionFrom?: number | null;
  @Maybe(() => Int, 'Starts at or before this c. position. c.1356+3 counts as 1356.')
  positionTo?: number | null;
  @Maybe(() => Int, 'Starts at this residue of the protein.') proteinPosition?: number | null;
}

@InputType({ description: 'The order of a list of variants.' })
export class GeneVariantOrder {
  @Always(() => OrderFieldEnum, 'What to sort by.') field!: OrderField;
  @Maybe(() => OrderDirection, 'ASC by default.') direction?: 'ASC' | 'DESC' | null;
}

@ArgsType()
export class GeneVariantsArgs extends PageArgs {
  @Maybe(() => GeneVariantFilter, 'Which ones.') filter?: GeneVariantFilter | null;
  @Maybe(() => GeneVariantOrder, 'Newest first by default.') orderBy?: GeneVariantOrder | null;
}

export const IsAnotherRecord = (): ParameterDecorator =>
  Arg('isAnotherRecord', () => Boolean, {
    defaultValue: false,
    description: 'Confirms a second record of one variant, after VARIANT_ALREADY_ADDED.',
  }) as ParameterDecorator;

export const GeneVariantPage = pageOf(GeneVariant);

@ObjectType({ description: 'The outcome of saving a variant.' })
export class GeneVariantPayload extends Payload {
  @Maybe(() => GeneVariant, 'The variant as it now is.') geneVariant?: GeneVariant;
}
