import { Arg, Args, Ctx, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { PageArgs, pageOf } from '../../../platform/graphql/page';
import { RevisionOfRecord } from '../../../platform/graphql/revision';
import { listRevisions, ORIGINS, type Origin } from './revisions';

const OriginEnum = enumOf('GeneVariantRevisionOrigin', ORIGINS, 'How a change was made.');

@ObjectType({ description: 'One change to a variant.' })
class GeneVariantRevision extends RevisionOfRecord {
  @Always(() => Int, 'The version that it made: 1 when the variant was added.') version!: number;
  @Always(() => OriginEnum, 'How it was made.') origin!: Origin;
  @Maybe(() => String, 'The file that was imported.') fileName!: string | null;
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
