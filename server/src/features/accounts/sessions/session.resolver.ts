import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { SessionService } from './session.service';
import { Session } from './session.types';

@Resolver()
export class SessionResolver {
  constructor(private readonly service: SessionService) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => [Session], { description: 'Your own sessions: the 100 most recently used.' })
  sessions(@Ctx() ctx: Context): Promise<Session[]> {
    return this.service.list(ctx);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Gives this session its full lifetime again.' })
  sessionRenew(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.renew(ctx));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Ends one of your own sessions.' })
  sessionEnd(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Payload> {
    return payload(ctx, () => this.service.end(ctx, id));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Ends all your sessions but this one.' })
  sessionEndOthers(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.endOthers(ctx));
  }

  @Allow('PUBLIC')
  @Mutation(() => Payload, { description: 'Ends this session, if there is one.' })
  logOut(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.logOut(ctx));
  }
}
