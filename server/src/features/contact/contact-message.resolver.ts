import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import type { Page } from '../../platform/db/paging';
import { Allow } from '../../platform/graphql/allow';
import { Live, type ChangeEvent } from '../../platform/graphql/live';
import { PageArgs } from '../../platform/graphql/page';
import { DeletePayload, Payload, payload } from '../../platform/graphql/payload';
import type { ContactMessageService } from './contact-message.service';
import {
  ContactMessageInput,
  ContactMessagePage,
  StudyProposalInput,
  type ContactMessage,
} from './contact-message.types';

@Resolver()
export class ContactMessageResolver {
  constructor(private readonly service: ContactMessageService) {}

  @Allow('PUBLIC')
  @Mutation(() => Payload, { description: 'Sends a message to the inbox of the admins.' })
  contactMessageSend(
    @Ctx() ctx: Context,
    @Arg('input', () => ContactMessageInput) input: ContactMessageInput,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.send(ctx, input));
  }

  @Allow('PUBLIC')
  @Mutation(() => Payload, { description: 'Proposes a study to the admins. No family sees it.' })
  studyProposalSend(
    @Ctx() ctx: Context,
    @Arg('input', () => StudyProposalInput) input: StudyProposalInput,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.propose(ctx, input));
  }

  @Allow('MANAGE_INBOX')
  @Query(() => ContactMessagePage, { description: 'The inbox, newest first. For admins.' })
  contactMessages(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<ContactMessage>> {
    return this.service.list(ctx, args);
  }

  @Allow('MANAGE_INBOX')
  @Mutation(() => DeletePayload, { description: 'Deletes a message.' })
  contactMessageDelete(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.delete(ctx, id) }));
  }

  @Live(['CONTACT_MESSAGE'], 'A message arrived or was deleted. For admins.')
  contactMessageChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
