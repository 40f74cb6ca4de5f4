import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { requireSession, type Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import { ExpectedVersion } from '../../platform/graphql/fields';
import { DeletePayload, payload, Payload } from '../../platform/graphql/payload';
import { translate } from '../../platform/messages';
import { readAcuity, type Notation } from '../../shared/acuity';
import { cleanText } from '../../shared/validation/fields';
import { diariesOf, DiaryService } from './diary.service';
import {
  AcuityResult,
  Diary,
  DiaryVisitInput,
  DiaryVisitPayload,
  NextVisitInput,
  NotationEnum,
} from './diary.types';
import { NextVisitService } from './next-visit.service';

@Resolver()
export class DiaryResolver {
  constructor(
    private readonly service: DiaryService,
    private readonly nextVisits: NextVisitService,
  ) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => AcuityResult, {
    description: 'Reads an acuity as the diary would. Nothing is stored.',
  })
  acuityRead(
    @Ctx() ctx: Context,
    @Arg('text', () => String) text: string,
    @Arg('notation', () => NotationEnum, { nullable: true }) notation?: Notation | null,
  ): AcuityResult {
    const read = readAcuity(cleanText(text), notation ?? null);
    return { ...read, message: read.problem && translate(ctx.language, `error.${read.problem}`) };
  }

  @Allow('OWN_ACCOUNT')
  @Query(() => [Diary], { description: 'One for each person whose record you keep, eldest first.' })
  diaries(@Ctx() ctx: Context): Promise<Diary[]> {
    return diariesOf(ctx.db, requireSession(ctx).accountId);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => DiaryVisitPayload, {
    description: 'Adds a visit. It needs no consent to anything.',
  })
  diaryVisitCreate(
    @Ctx() ctx: Context,
    @Arg('personId', () => ID) personId: string,
    @Arg('input', () => DiaryVisitInput) input: DiaryVisitInput,
  ): Promise<DiaryVisitPayload> {
    return payload(ctx, async () => ({ visit: await this.service.create(ctx, personId, input) }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => DiaryVisitPayload, { description: 'Corrects a visit.' })
  diaryVisitUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => DiaryVisitInput) input: DiaryVisitInput,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<DiaryVisitPayload> {
    return payload(ctx, async () => ({
      visit: await this.service.update(ctx, id, input, expectedVersion),
    }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => DeletePayload, { description: 'Deletes a visit for good.' })
  diaryVisitDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.delete(ctx, id) }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Sets the next appointment. With no input, cancels it.' })
  nextVisitPlan(
    @Ctx() ctx: Context,
    @Arg('personId', () => ID) personId: string,
    @Arg('input', () => NextVisitInput, { nullable: true }) input?: NextVisitInput | null,
  ): Promise<Payload> {
    return payload(ctx, () => this.nextVisits.plan(ctx, personId, input));
  }
}
