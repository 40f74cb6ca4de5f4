import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { ExpectedVersion } from '../../../platform/graphql/fields';
import { DeletePayload, payload } from '../../../platform/graphql/payload';
import type { RegisterService } from './register.service';
import { RegisterEntry, RegisterEntryInput, RegisterEntryPayload } from './register.types';

@Resolver()
export class RegisterResolver {
  constructor(private readonly service: RegisterService) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => [RegisterEntry], { description: 'Your family in the study register, eldest first.' })
  registerEntries(@Ctx() ctx: Context): Promise<RegisterEntry[]> {
    return this.service.list(ctx);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => RegisterEntryPayload, {
    description: 'Adds an affected person to the study register. This enrols nobody in anything.',
  })
  registerEntryCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => RegisterEntryInput) input: RegisterEntryInput,
  ): Promise<RegisterEntryPayload> {
    return payload(ctx, async () => ({ entry: await this.service.create(ctx, input) }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => RegisterEntryPayload, { description: 'Replaces one of your entries.' })
  registerEntryUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => RegisterEntryInput) input: RegisterEntryInput,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<RegisterEntryPayload> {
    return payload(ctx, async () => ({
      entry: await this.service.update(ctx, id, input, expectedVersion),
    }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => DeletePayload, {
    description: 'Deletes one of your entries. Your invitations go with the last.',
  })
  registerEntryWithdraw(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.withdraw(ctx, id) }));
  }
}
