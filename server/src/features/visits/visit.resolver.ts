import { Ctx, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { NOVELTY_KINDS } from '../../platform/contributions';
import { Allow } from '../../platform/graphql/allow';
import { Always, enumOf } from '../../platform/graphql/fields';
import { LocalizedText } from '../../platform/graphql/localized';
import { payload, Payload } from '../../platform/graphql/payload';
import type { VisitService } from './visit.service';

const KindEnum = enumOf(
  'NoveltyKind',
  NOVELTY_KINDS,
  'An INVITATION, REQUEST or MESSAGE stays until it is dealt with.',
);

@ObjectType({ description: 'Something that is new since your last visit.' })
class Novelty extends LocalizedText {
  @Always(() => KindEnum, 'What it is.') kind!: string;
  @Always(() => String, 'Plain text.') title!: string;
  @Always(() => String, 'Where it is, after the language.') page!: string;
  @Always(() => Date, 'When it came.') at!: Date;
}

@Resolver()
export class VisitResolver {
  constructor(private readonly service: VisitService) {}

  @Allow('READ_LIBRARY')
  @Query(() => [Novelty], {
    description: 'The latest twelve. At a first visit, of the last 30 days.',
  })
  novelties(@Ctx() ctx: Context): Promise<Novelty[]> {
    return this.service.novelties(ctx);
  }

  @Allow('READ_LIBRARY')
  @Mutation(() => Payload, { description: 'Notes that you have seen what is new.' })
  visitRecord(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.record(ctx));
  }
}
