import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import { Payload, payload } from '../../platform/graphql/payload';
import { MailTestPayload } from '../accounts';
import type { ChecklistService } from './checklist.service';
import { LaunchCheck } from './checklist.types';

@Resolver()
export class ChecklistResolver {
  constructor(private readonly service: ChecklistService) {}

  @Allow('MANAGE_SITE')
  @Query(() => [LaunchCheck], { description: 'What a public site needs. For admins.' })
  launchChecklist(@Ctx() ctx: Context): Promise<LaunchCheck[]> {
    return this.service.list(ctx);
  }

  @Allow('MANAGE_SITE')
  @Mutation(() => MailTestPayload, { description: 'Sends you a mail, and waits for the outcome.' })
  mailTest(@Ctx() ctx: Context): Promise<MailTestPayload> {
    return payload(ctx, () => this.service.testMail(ctx));
  }

  @Allow('MANAGE_EMERGENCY_NUMBERS')
  @Mutation(() => Payload, { description: 'Records that you have checked every number.' })
  emergencyNumbersConfirm(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.confirm(ctx.db, 'EMERGENCY_NUMBERS'));
  }
}
