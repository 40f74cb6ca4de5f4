import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { PageArgs } from '../../../platform/graphql/page';
import { Post, PostPage } from './post.types';
import { listPosts, postAt, present } from './posts';

@Resolver()
export class PostResolver {
  @Allow('PUBLIC')
  @Query(() => PostPage, { description: 'The news that you may read, newest first.' })
  posts(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<Post>> {
    return listPosts(ctx, page);
  }

  @Allow('PUBLIC')
  @Query(() => Post, { nullable: true, description: 'A post, by its slug or a former one.' })
  async post(@Ctx() ctx: Context, @Arg('slug', () => String) slug: string): Promise<Post | null> {
    const entry = await postAt(ctx, slug);
    return entry && present(entry, ctx.language);
  }
}
