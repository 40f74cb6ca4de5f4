import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Cacheable } from '../../../platform/graphql/cacheable';
import { readFlat } from '../reading';
import { readAnswer, readChapter } from './answer.service';
import { Answer, AnswerLink, Chapter, ChapterLink, UrgentWarning } from './answer.types';

@Resolver()
export class AnswerResolver {
  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [AnswerLink], { description: 'Every question that has a published answer.' })
  answers(@Ctx() ctx: Context): Promise<AnswerLink[]> {
    return readFlat(ctx, 'ANSWER');
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => Answer, { nullable: true, description: 'An answer, by its slug or a former one.' })
  answer(@Ctx() ctx: Context, @Arg('slug', () => String) slug: string): Promise<Answer | null> {
    return readAnswer(ctx, slug);
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [ChapterLink], { description: 'The chapters on living with the condition.' })
  chapters(@Ctx() ctx: Context): Promise<ChapterLink[]> {
    return readFlat(ctx, 'CHAPTER');
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => Chapter, { nullable: true, description: 'A chapter, by its slug or a former one.' })
  chapter(
    @Ctx() ctx: Context,
    @Arg('slug', () => String) slug: string,
    @Arg('country', () => String, {
      nullable: true,
      description: 'Whose rules to add, such as BR.',
    })
    country?: string | null,
  ): Promise<Chapter | null> {
    return readChapter(ctx, slug, country);
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [UrgentWarning], { description: 'When to get help now.' })
  urgentWarnings(@Ctx() ctx: Context): Promise<UrgentWarning[]> {
    return readFlat(ctx, 'WARNING');
  }
}
