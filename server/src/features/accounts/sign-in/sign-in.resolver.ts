import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { payload } from '../../../platform/graphql/payload';
import type { UserService } from '../users/user.service';
import { ViewerPayload } from '../users/user.types';
import type { AdminSetupService } from './admin-setup.service';
import type { SignInService } from './sign-in.service';
import { AdminSetUpInput, LogInInput, LogInPayload } from './sign-in.types';

@Resolver()
export class SignInResolver {
  constructor(
    private readonly signIn: SignInService,
    private readonly adminSetup: AdminSetupService,
    private readonly users: UserService,
  ) {}

  @Allow('PUBLIC')
  @Mutation(() => LogInPayload, { description: 'Starts a session, held in an HttpOnly cookie.' })
  async logIn(
    @Ctx() ctx: Context,
    @Arg('input', () => LogInInput) input: LogInInput,
  ): Promise<LogInPayload> {
    const outcome = await payload(ctx, async () => ({
      pendingFactors: await this.signIn.logIn(ctx, input),
      viewer: await this.users.viewer(ctx),
    }));
    return { pendingFactors: [], ...outcome };
  }

  @Allow('PUBLIC')
  @Mutation(() => ViewerPayload, { description: 'Makes the first admin, and logs her in.' })
  adminSetUp(
    @Ctx() ctx: Context,
    @Arg('input', () => AdminSetUpInput) input: AdminSetUpInput,
  ): Promise<ViewerPayload> {
    return payload(ctx, () => this.users.viewerAfter(ctx, this.adminSetup.useLink(ctx, input)));
  }
}
