import { ArgsType, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../platform/graphql/fields';
import { PageArgs, pageOf } from '../../platform/graphql/page';
import { Payload } from '../../platform/graphql/payload';

@ObjectType({ description: 'Someone who was invited to join.' })
export class Invitee {
  @Always(() => ID, 'Never changes.') id!: string;
  @Maybe(() => String, 'Null if her link was handed over.') email!: string | null;
  @Maybe(() => String, 'As the list had it.') name!: string | null;
  @Maybe(() => String, 'en, ru or pt. Null if she was written to in all three.') language!:
    string | null;
  @Always(() => Date, 'When she was invited.') createdAt!: Date;
  @Always(() => Date, 'When she is forgotten, unless she joins.') expiresAt!: Date;
  @Maybe(() => Date, 'Nobody is reminded twice.') remindedAt!: Date | null;
  @Always(() => Boolean, 'By her link, or by proving her address.') hasJoined!: boolean;
}

export const InviteePage = pageOf(Invitee);

@ArgsType()
export class InviteesArgs extends PageArgs {
  @Maybe(() => String, 'Words of the name or address.') search?: string | null;
  @Maybe(() => Boolean, 'Only those who have, or only those who have not.') hasJoined?:
    boolean | null;
}

@ObjectType({ description: 'What an invitation fills in on the sign-up form.' })
export class SignUpPrefill {
  @Maybe(() => String, 'With this address, no code is needed.') email!: string | null;
  @Maybe(() => String, 'Her first name.') forename!: string | null;
  @Maybe(() => String, 'Her last name.') surname!: string | null;
  @Maybe(() => String, 'ISO 3166-1 alpha-2.') country!: string | null;
  @Maybe(() => String, 'Her town.') city!: string | null;
}

@InputType({ description: 'A family with no email address.' })
export class InviteeLinkInput {
  @Always(() => String, 'So that you can see when they have joined.') name!: string;
  @Always(() => String, 'Of the page that the link opens: en, ru or pt.') language!: string;
}

@ObjectType({ description: 'The outcome of making a link.' })
export class InviteeLinkPayload extends Payload {
  @Maybe(() => String, 'It cannot be shown again.') link?: string;
}

@ObjectType({ description: 'The outcome of sending reminders.' })
export class InviteesRemindPayload extends Payload {
  @Maybe(() => Int, 'How many were queued.') reminded?: number;
}
