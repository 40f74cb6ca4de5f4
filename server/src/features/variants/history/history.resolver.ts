import { Arg, Args, Ctx, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { PageArgs, pageOf } from '../../../platform/graphql/page';
import { ORIGINS, type Origin } from './revision.entity';
import { listRevisions } from './revisions';

const OriginEnum = enumOf('GeneVariantRevisionOrigin', ORIGINS, 'How a change was made.');

@ObjectType({ description: 'What happened to one field of a variant.' })
class GeneVariantFieldChange {
  @Always(() => String, 'The name of the field in GeneVariantInput.') field!: string;
  @Maybe(() => String, 'As text. Null if it was empty.') before!: string | null;
  @Maybe(() => String, 'As text. Null if it was cleared.') after!: string | null;
}

@ObjectType({ description: 'One change to a variant.' })
class GeneVariantRevision {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Int, 'The version that it made: 1 when the variant was added.') version!: number;
  @Always(() => Date, 'When it was made.') createdAt!: Date;
  @Always(() => OriginEnum, 'How it was made.') origin!: Origin;
  @Maybe(() => String, 'Null if no account made it, or that account is erased.') authorEmail!:
    string | null;
  @Maybe(() => String, 'The file that was imported.') fileName!: string | null;
  @Always(() => [GeneVariantFieldChange], 'The fields that changed.')
  changes!: GeneVariantFieldChange[];
}

const RevisionPage = pageOf(GeneVariantRevision);

@Resolver()
export class HistoryResolver {
  @Allow('MANAGE_VARIANTS')
  @Query(() => RevisionPage, {
    description: 'Who changed what in a variant, newest first. For admins.',
  })
  geneVariantRevisions(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GeneVariantRevision>> {
    return listRevisions(ctx, id, page);
  }
}
