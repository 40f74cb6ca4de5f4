import { Arg, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { ExpectedVersion } from '../../../platform/graphql/fields';
import { Live, type ChangeEvent } from '../../../platform/graphql/live';
import { DeletePayload, payload } from '../../../platform/graphql/payload';
import type { EmergencyNumberService } from './emergency-number.service';
import {
  EmergencyNumber,
  EmergencyNumberInput,
  EmergencyNumberPayload,
} from './emergency-number.types';

@Resolver()
export class EmergencyNumberResolver {
  constructor(private readonly service: EmergencyNumberService) {}

  @Allow('PUBLIC')
  @Query(() => [EmergencyNumber], { description: 'The emergency numbers, by country.' })
  emergencyNumbers(@Ctx() ctx: Context): Promise<EmergencyNumber[]> {
    return this.service.list(ctx);
  }

  @Allow('MANAGE_EMERGENCY_NUMBERS')
  @Mutation(() => EmergencyNumberPayload, { description: 'Adds an emergency number.' })
  emergencyNumberCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => EmergencyNumberInput) input: EmergencyNumberInput,
  ): Promise<EmergencyNumberPayload> {
    return payload(ctx, async () => ({ emergencyNumber: await this.service.create(ctx, input) }));
  }

  @Allow('MANAGE_EMERGENCY_NUMBERS')
  @Mutation(() => EmergencyNumberPayload, { description: 'Edits an emergency number.' })
  emergencyNumberUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => EmergencyNumberInput) input: EmergencyNumberInput,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<EmergencyNumberPayload> {
    return payload(ctx, async () => ({
      emergencyNumber: await this.service.update(ctx, id, input, expectedVersion),
    }));
  }

  @Allow('MANAGE_EMERGENCY_NUMBERS')
  @Mutation(() => DeletePayload, { description: 'Deletes an emergency number.' })
  emergencyNumberDelete(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.delete(ctx, id) }));
  }

  @Live(['EMERGENCY_NUMBER'], 'An emergency number changed.')
  emergencyNumberChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
