import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { EnrolmentService } from './enrolment.service';
import {
  NewFactorInput,
  PasskeyEnrolPayload,
  RecoveryCodesPayload,
  SecondFactor,
  TotpEnrolPayload,
} from './second-factor.types';

async function withCodes(ctx: Context, codes: Promise<string[]>): Promise<RecoveryCodesPayload> {
  const outcome = await payload(ctx, async () => ({ recoveryCodes: await codes }));
  return { recoveryCodes: [], ...outcome };
}

@Resolver()
export class EnrolmentResolver {
  constructor(private readonly service: EnrolmentService) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => [SecondFactor], { description: 'Your verified second factors.' })
  secondFactors(@Ctx() ctx: Context): Promise<SecondFactor[]> {
    return this.service.list(ctx);
  }

  @Allow('OWN_ACCOUNT')
  @Query(() => Int, { description: 'How many of your recovery codes are unused.' })
  recoveryCodesLeft(@Ctx() ctx: Context): Promise<number> {
    return this.service.recoveryCodesLeft(ctx);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => TotpEnrolPayload, { description: 'Starts adding an authenticator app.' })
  totpEnrol(
    @Ctx() ctx: Context,
    @Arg('input', () => NewFactorInput) input: NewFactorInput,
  ): Promise<TotpEnrolPayload> {
    return payload(ctx, async () => ({ enrolment: await this.service.beginTotp(ctx, input) }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => RecoveryCodesPayload, { description: 'Finishes adding it, with its first code.' })
  totpEnrolVerify(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('code', () => String) code: string,
  ): Promise<RecoveryCodesPayload> {
    return withCodes(ctx, this.service.finishTotp(ctx, id, code));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => PasskeyEnrolPayload, { description: 'Starts adding a passkey.' })
  passkeyEnrol(
    @Ctx() ctx: Context,
    @Arg('input', () => NewFactorInput) input: NewFactorInput,
  ): Promise<PasskeyEnrolPayload> {
    return payload(ctx, async () => ({ enrolment: await this.service.beginPasskey(ctx, input) }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => RecoveryCodesPayload, { description: 'Finishes adding a passkey.' })
  passkeyEnrolVerify(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('credential', () => GraphQLJSONObject) credential: object,
  ): Promise<RecoveryCodesPayload> {
    return withCodes(ctx, this.service.finishPasskey(ctx, id, credential));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Removes one of your second factors.' })
  secondFactorDelete(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('password', () => String) password: string,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.remove(ctx, id, password));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => RecoveryCodesPayload, { description: 'Replaces your recovery codes.' })
  recoveryCodesReplace(
    @Ctx() ctx: Context,
    @Arg('password', () => String) password: string,
  ): Promise<RecoveryCodesPayload> {
    return withCodes(ctx, this.service.replaceRecoveryCodes(ctx, password));
  }
}
