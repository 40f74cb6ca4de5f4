import { Arg, Ctx, Int, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Cacheable } from '../../../platform/graphql/cacheable';
import { parseLanguage } from '../../../shared/languages';
import { listArticles } from '../articles/article.service';
import { ResearchArticle } from '../articles/article.types';
import { listCenters } from '../centers/center.service';
import { OphthalmologicalCenter } from '../centers/center.types';
import { readLegalPage } from '../legal/legal.service';
import { LegalPage } from '../legal/legal.types';
import { readFlat } from '../reading';
import { readPage, readSite } from './pages.service';
import {
  ContentPage,
  FaqItem,
  GroupLink,
  GuideSection,
  Handout,
  HomePassage,
  HomeText,
  Person,
  Site,
} from './pages.types';

/** Text comes in the language of the Accept-Language header, or else in English or the original. */
@Resolver()
export class PagesResolver {
  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => Site, { description: 'Who runs the site, its links, and its funding figures.' })
  site(@Ctx() ctx: Context): Promise<Site> {
    return readSite(ctx.db);
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [HomeText], { description: 'The top of the landing page, and its mission.' })
  homeTexts(@Ctx() ctx: Context): Promise<HomeText[]> {
    return readFlat(ctx, 'HOME_TEXT');
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [HomePassage], { description: "The landing page's medical text." })
  homePassages(@Ctx() ctx: Context): Promise<HomePassage[]> {
    return readFlat(ctx, 'HOME_PASSAGE');
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [FaqItem], { description: "The landing page's questions." })
  homeFaq(@Ctx() ctx: Context): Promise<FaqItem[]> {
    return readFlat(ctx, 'HOME_FAQ');
  }

  @Allow('READ_LIBRARY')
  @Query(() => [FaqItem], { description: "The members area's questions." })
  memberFaq(@Ctx() ctx: Context): Promise<FaqItem[]> {
    return readFlat(ctx, 'MEMBER_FAQ');
  }

  @Allow('READ_LIBRARY')
  @Query(() => [GroupLink], { description: "The community's groups on other sites." })
  groupLinks(@Ctx() ctx: Context): Promise<GroupLink[]> {
    return readFlat(ctx, 'GROUP_LINK');
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [Person], { description: 'The team and the advisory board.' })
  people(@Ctx() ctx: Context): Promise<Person[]> {
    return readFlat(ctx, 'PERSON');
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [GuideSection], { description: 'The guide for the newly diagnosed.' })
  guideSections(@Ctx() ctx: Context): Promise<GuideSection[]> {
    return readFlat(ctx, 'GUIDE_SECTION');
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [Handout], { description: 'The letters and sheets to print.' })
  handouts(
    @Ctx() ctx: Context,
    @Arg('language', () => String, { nullable: true, description: 'If not your own: en, ru, pt.' })
    language?: string | null,
  ): Promise<Handout[]> {
    return readFlat({ db: ctx.db, language: parseLanguage(language) ?? ctx.language }, 'HANDOUT');
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => LegalPage, { nullable: true, description: 'A legal page, as it is or as it was.' })
  legalPage(
    @Ctx() ctx: Context,
    @Arg('slug', () => String, { description: 'Such as `privacy` or `terms`.' }) slug: string,
    @Arg('version', () => Int, { nullable: true, description: 'By default, the one in force.' })
    version?: number | null,
  ): Promise<LegalPage | null> {
    return readLegalPage(ctx, slug, version);
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => ContentPage, { nullable: true, description: 'A page, by its slug or a former one.' })
  page(@Ctx() ctx: Context, @Arg('slug', () => String) slug: string): Promise<ContentPage | null> {
    return readPage(ctx, slug);
  }

  @Allow('READ_LIBRARY')
  @Query(() => [ResearchArticle], { description: 'Papers: the featured first, then the newest.' })
  researchArticles(
    @Ctx() ctx: Context,
    @Arg('first', () => Int, { defaultValue: 5, description: 'At most 100.' }) first: number,
  ): Promise<ResearchArticle[]> {
    return listArticles(ctx, first);
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => [OphthalmologicalCenter], { description: 'Specialist centres, ordered by city.' })
  ophthalmologicalCenters(
    @Ctx() ctx: Context,
    @Arg('country', () => String, { nullable: true, description: 'Only those in this country.' })
    country?: string | null,
  ): Promise<OphthalmologicalCenter[]> {
    return listCenters(ctx, country);
  }
}
