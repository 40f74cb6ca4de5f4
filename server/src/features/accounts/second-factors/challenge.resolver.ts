import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { payload } from '../../../platform/graphql/payload';
import type { UserService } from '../users/user.service';
import { ViewerPayload } from '../users/user.types';
import type { ChallengeService } from './challenge.service';
import { PasskeyChallengePayload } from './second-factor.types';

/** Public, as a pending session has only a visitor's rights. The service insists on having one. */
@Resolver()
export class ChallengeResolver {
  constructor(
    private readonly service: ChallengeService,
    private readonly users: UserService,
  ) {}

  @Allow('PUBLIC')
  @Mutation(() => ViewerPayload, { description: 'Finishes a login with an app or recovery code.' })
  secondFactorCodeVerify(
    @Ctx() ctx: Context,
    @Arg('code', () => String) code: string,
  ): Promise<ViewerPayload> {
    return payload(ctx, () => this.users.viewerAfter(ctx, this.service.verifyCode(ctx, code)));
  }

  @Allow('PUBLIC')
  @Mutation(() => PasskeyChallengePayload, { description: 'Gives a passkey something to sign.' })
  passkeyChallenge(@Ctx() ctx: Context): Promise<PasskeyChallengePayload> {
    return payload(ctx, async () => ({ options: await this.service.challengePasskey(ctx) }));
  }

  @Allow('PUBLIC')
  @Mutation(() => ViewerPayload, { description: 'Finishes a login with a signed challenge.' })
  passkeyVerify(
    @Ctx() ctx: Context,
    @Arg('credential', () => GraphQLJSONObject) credential: object,
  ): Promise<ViewerPayload> {
    return payload(ctx, () =>
      this.users.viewerAfter(ctx, this.service.verifyPasskey(ctx, credential)),
    );
  }
}
