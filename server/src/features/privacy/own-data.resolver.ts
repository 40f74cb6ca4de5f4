import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import { Payload, payload } from '../../platform/graphql/payload';
import type { OwnDataService } from './own-data.service';
import { Consent, PersonalDataPayload } from './own-data.types';

const Password = (): ParameterDecorator =>
  Arg('password', () => String, { description: 'Your own, once more.' }) as ParameterDecorator;

@Resolver()
export class OwnDataResolver {
  constructor(private readonly service: OwnDataService) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => [Consent], { description: 'Your consents and withdrawals, newest first.' })
  consents(@Ctx() ctx: Context): Promise<Consent[]> {
    return this.service.consents(ctx);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => PersonalDataPayload, { description: 'Gives you everything held about you.' })
  personalDataExport(
    @Ctx() ctx: Context,
    @Password() password: string,
  ): Promise<PersonalDataPayload> {
    return payload(ctx, async () => ({ json: await this.service.export(ctx, password) }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, {
    description: 'Erases your account and all your data, for good. Not for the last admin.',
  })
  accountErase(@Ctx() ctx: Context, @Password() password: string): Promise<Payload> {
    return payload(ctx, () => this.service.erase(ctx, password));
  }

  @Allow('MANAGE_USERS')
  @Mutation(() => Payload, {
    description: 'Erases an account whose owner asked for it but cannot log in. For admins.',
  })
  userErase(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Password() password: string,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.erase(ctx, password, id));
  }
}
