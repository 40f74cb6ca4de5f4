import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { UserService } from '../users/user.service';
import { ViewerPayload } from '../users/user.types';
import type { EmailCodeService } from './email-code.service';
import { EmailCorrectionInput, PasswordResetInput } from './mailbox.types';
import type { PasswordResetService } from './password-reset.service';

/** What a member proves by reading her mail. */
@Resolver()
export class MailboxResolver {
  constructor(
    private readonly resets: PasswordResetService,
    private readonly codes: EmailCodeService,
    private readonly users: UserService,
  ) {}

  @Allow('PUBLIC')
  @Mutation(() => Payload, { description: 'Mails a reset link, if the address has an account.' })
  passwordResetRequest(
    @Ctx() ctx: Context,
    @Arg('email', () => String) email: string,
  ): Promise<Payload> {
    return payload(ctx, () => this.resets.request(ctx, email));
  }

  @Allow('PUBLIC')
  @Mutation(() => Payload, { description: 'Sets a new password, and ends every session.' })
  passwordReset(
    @Ctx() ctx: Context,
    @Arg('input', () => PasswordResetInput) input: PasswordResetInput,
  ): Promise<Payload> {
    return payload(ctx, () => this.resets.complete(ctx, input));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Mails you a six-digit code, in place of any other.' })
  emailCodeSend(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.codes.send(ctx));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => ViewerPayload, { description: 'Mails the code to another address instead.' })
  emailCorrect(
    @Ctx() ctx: Context,
    @Arg('input', () => EmailCorrectionInput) input: EmailCorrectionInput,
  ): Promise<ViewerPayload> {
    return payload(ctx, () => this.users.viewerAfter(ctx, this.codes.correct(ctx, input)));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => ViewerPayload, { description: 'Confirms your address with the mailed code.' })
  emailCodeVerify(
    @Ctx() ctx: Context,
    @Arg('code', () => String) code: string,
  ): Promise<ViewerPayload> {
    return payload(ctx, () => this.users.viewerAfter(ctx, this.codes.verify(ctx, code)));
  }
}
