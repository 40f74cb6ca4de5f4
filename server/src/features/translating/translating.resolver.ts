import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import { payload, Payload } from '../../platform/graphql/payload';
import type { TranslatingService } from './translating.service';
import { TextToTranslate } from './translating.types';

@Resolver()
export class TranslatingResolver {
  constructor(private readonly service: TranslatingService) {}

  @Allow('TRANSLATE')
  @Query(() => [TextToTranslate], {
    description: 'The texts whose translation is missing or outdated; or else the finished ones.',
  })
  translationQueue(
    @Ctx() ctx: Context,
    @Arg('language', () => String) language: string,
    @Arg('finished', () => Boolean, { defaultValue: false }) finished: boolean,
  ): Promise<TextToTranslate[]> {
    return this.service.queue(ctx, language, finished);
  }

  @Allow('TRANSLATE')
  @Mutation(() => Payload, {
    description: 'Saves a translation, which readers get at once. Words left out are kept.',
  })
  translationSave(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('language', () => String) language: string,
    @Arg('fingerprint', () => String) fingerprint: string,
    @Arg('words', () => GraphQLJSONObject) words: object,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.save(ctx, id, language, fingerprint, words));
  }
}
