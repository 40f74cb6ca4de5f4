import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import { ExpectedVersion } from '../../platform/graphql/fields';
import { DeletePayload, payload } from '../../platform/graphql/payload';
import type { PersonPurpose } from '../../shared/validation/affected-person';
import type { AffectedPersonService } from './affected-person.service';
import {
  AffectedPerson,
  AffectedPersonInput,
  AffectedPersonPayload,
  PersonPurposeEnum,
  SameChildInput,
} from './affected-person.types';

const IsAnotherChild = (): ParameterDecorator =>
  Arg('isAnotherChild', () => Boolean, {
    defaultValue: false,
    description: 'Saves a child who looks the same as another. Otherwise: CHILD_ALREADY_ADDED.',
  }) as ParameterDecorator;

@Resolver()
export class AffectedPersonResolver {
  constructor(private readonly service: AffectedPersonService) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => [AffectedPerson], {
    description: 'Those in your family who have the condition, eldest first.',
  })
  affectedPeople(@Ctx() ctx: Context): Promise<AffectedPerson[]> {
    return this.service.list(ctx);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => AffectedPersonPayload, {
    description: 'Adds your child, or yourself. It needs no consent to anything.',
  })
  affectedPersonCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => AffectedPersonInput) input: AffectedPersonInput,
    @IsAnotherChild() isAnotherChild: boolean,
  ): Promise<AffectedPersonPayload> {
    return payload(ctx, async () => ({
      person: await this.service.create(ctx, input, isAnotherChild),
    }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => AffectedPersonPayload, { description: 'Edits a record, or gives a consent.' })
  affectedPersonUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => AffectedPersonInput) input: AffectedPersonInput,
    @IsAnotherChild() isAnotherChild: boolean,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<AffectedPersonPayload> {
    return payload(ctx, async () => ({
      person: await this.service.update(ctx, id, input, isAnotherChild, expectedVersion),
    }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => AffectedPersonPayload, {
    description: 'Withdraws a consent, and any that rests on it. The record is kept.',
  })
  affectedPersonConsentWithdraw(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('purpose', () => PersonPurposeEnum) purpose: PersonPurpose,
  ): Promise<AffectedPersonPayload> {
    return payload(ctx, async () => ({ person: await this.service.withdraw(ctx, id, purpose) }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => AffectedPersonPayload, {
    description: 'Makes one record of two, with the details, consents and invitations of both.',
  })
  affectedPersonMerge(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => SameChildInput) input: SameChildInput,
  ): Promise<AffectedPersonPayload> {
    return payload(ctx, async () => ({ person: await this.service.merge(ctx, id, input) }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => AffectedPersonPayload, {
    description: 'Says that this child is none of those in `mayBeSameAs`.',
  })
  affectedPersonKeepApart(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<AffectedPersonPayload> {
    return payload(ctx, async () => ({ person: await this.service.keepApart(ctx, id) }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => DeletePayload, { description: 'Deletes a record, and withdraws its consents.' })
  affectedPersonDelete(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.delete(ctx, id) }));
  }
}
