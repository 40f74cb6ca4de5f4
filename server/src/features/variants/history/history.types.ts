import { ID, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { pageOf } from '../../../platform/graphql/page';
import { RevisionOfRecord } from '../../../platform/graphql/revision';
import type { Pathogenicity } from '../../../shared/validation/gene-variant';
import { PathogenicityEnum } from '../gene-variant.types';
import { ORIGINS, type Origin } from './revisions';

const OriginEnum = enumOf('GeneVariantRevisionOrigin', ORIGINS, 'How a change was made.');

@ObjectType({ description: 'One change to a variant.' })
export class GeneVariantRevision extends RevisionOfRecord {
  @Always(() => Int, 'The version that it made: 1 when the variant was added.') version!: number;
  @Always(() => OriginEnum, 'How it was made.') origin!: Origin;
  @Maybe(() => String, 'The file that was imported.') fileName!: string | null;
}

export const GeneVariantRevisionPage = pageOf(GeneVariantRevision);

@ObjectType({ description: 'A deleted variant, which can be restored.' })
export class GeneVariantDeletion {
  @Always(() => ID, 'Of the revision.') id!: string;
  @Always(() => Date, 'When it was deleted.') createdAt!: Date;
  @Maybe(() => String, 'Of whoever deleted it, while her account exists.') authorEmail!:
    string | null;
  @Always(() => ID, 'The id that it had, and gets back.') variantId!: string;
  @Always(() => String, 'Its name.') cdnaChange!: string;
  @Always(() => PathogenicityEnum, 'Its class.') pathogenicity!: Pathogenicity;
  @Always(() => Boolean, 'Whether it was published, and would be again.') published!: boolean;
  @Always(() => [String], 'The releases that still show it.') inReleases!: string[];
}

export const GeneVariantDeletionPage = pageOf(GeneVariantDeletion);
