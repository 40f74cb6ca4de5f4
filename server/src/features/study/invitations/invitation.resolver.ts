import { Arg, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { StudyAnswer } from '../../../shared/validation/study';
import type { InvitationService } from './invitation.service';
import { StudyAnswerEnum, StudyInvitation } from './study.types';

@Resolver()
export class InvitationResolver {
  constructor(private readonly service: InvitationService) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => [StudyInvitation], { description: 'Your invitations to studies, newest first.' })
  studyInvitations(@Ctx() ctx: Context): Promise<StudyInvitation[]> {
    return this.service.list(ctx);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Answers an invitation, or changes your answer.' })
  studyInvitationAnswer(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('answer', () => StudyAnswerEnum) answer: StudyAnswer,
    @Arg('readVersion', () => Int, {
      nullable: true,
      description:
        'The version you read. If it has moved on, a yes is refused: INVITATION_CHANGED.',
    })
    readVersion?: number | null,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.answer(ctx, id, answer, readVersion));
  }
}
