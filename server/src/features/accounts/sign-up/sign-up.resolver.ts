import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { UserService } from '../users/user.service';
import { ViewerPayload } from '../users/user.types';
import type { SignUpService } from './sign-up.service';
import { SignUpInput, SignUpPayload } from './sign-up.types';

@Resolver()
export class SignUpResolver {
  constructor(
    private readonly service: SignUpService,
    private readonly users: UserService,
  ) {}

  @Allow('PUBLIC')
  @Mutation(() => SignUpPayload, {
    description: 'Mails a code. A site with no mail server creates the account and logs it in.',
  })
  async signUp(
    @Ctx() ctx: Context,
    @Arg('input', () => SignUpInput) input: SignUpInput,
  ): Promise<SignUpPayload> {
    const outcome = await payload(ctx, async () => {
      await this.service.begin(ctx, input);
      const viewer = await this.users.viewer(ctx);
      return { viewer, awaitsCode: !viewer };
    });
    return { awaitsCode: false, ...outcome };
  }

  @Allow('PUBLIC')
  @Query(() => String, {
    nullable: true,
    description: 'The address of the sign-up that this browser began, while it awaits its code.',
  })
  signUpEmail(@Ctx() ctx: Context): Promise<string | null> {
    return this.service.pendingAddress(ctx);
  }

  @Allow('PUBLIC')
  @Mutation(() => Payload, { description: 'Mails a new code, in place of the last.' })
  signUpCodeSend(
    @Ctx() ctx: Context,
    @Arg('email', () => String, { nullable: true, description: 'Corrects the address.' })
    email?: string | null,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.resend(ctx, email));
  }

  @Allow('PUBLIC')
  @Mutation(() => ViewerPayload, { description: 'Creates the account, and logs it in.' })
  signUpCodeVerify(
    @Ctx() ctx: Context,
    @Arg('code', () => String) code: string,
  ): Promise<ViewerPayload> {
    return payload(ctx, () => this.users.viewerAfter(ctx, this.service.finish(ctx, code)));
  }

  @Allow('PUBLIC')
  @Mutation(() => Payload, { description: 'Deletes the sign-up that awaits its code, if any.' })
  signUpCancel(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.cancel(ctx));
  }
}
