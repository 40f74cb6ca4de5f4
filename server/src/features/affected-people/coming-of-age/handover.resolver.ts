import { Arg, Ctx, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Maybe } from '../../../platform/graphql/fields';
import { payload, Payload } from '../../../platform/graphql/payload';
import { ComingOfAgeService } from './coming-of-age.service';

@ObjectType({ description: 'The outcome of offering a record to the person that it is about.' })
class HandoverPayload extends Payload {
  @Maybe(() => String, 'Shown only now. It works once, within 14 days.') link?: string;
}

@Resolver()
export class HandoverResolver {
  constructor(private readonly service: ComingOfAgeService) {}

  @Allow('OWN_ACCOUNT')
  @Mutation(() => HandoverPayload, { description: 'Makes a link for a child who is of age.' })
  handoverOffer(
    @Ctx() ctx: Context,
    @Arg('personId', () => ID) personId: string,
  ): Promise<HandoverPayload> {
    return payload(ctx, async () => ({ link: await this.service.offer(ctx, personId) }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Moves the record and its diary into your account.' })
  handoverAccept(@Ctx() ctx: Context, @Arg('token', () => String) token: string): Promise<Payload> {
    return payload(ctx, () => this.service.accept(ctx, token));
  }
}
