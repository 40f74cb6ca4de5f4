import { ID, InputType, ObjectType } from 'type-graphql';
import { Always, enumOf } from '../../platform/graphql/fields';
import { pageOf } from '../../platform/graphql/page';
import { CONTACT_TOPICS, type ContactTopic } from '../../shared/validation/contact';

const TopicEnum = enumOf('ContactTopic', CONTACT_TOPICS, 'What a message is about.');

@InputType({ description: 'A message to the people who run the site.' })
export class ContactMessageInput {
  @Always(() => String, 'What to call the sender.') name!: string;
  @Always(() => String, 'Where to reply.') email!: string;
  @Always(() => TopicEnum, 'What it is about.') topic!: ContactTopic;
  @Always(() => String, 'Plain text, at most 5,000 characters.') message!: string;
}

@ObjectType({ description: 'A message sent through the contact form.' })
export class ContactMessage {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'As the sender typed it.') name!: string;
  @Always(() => String, 'As the sender typed it; not verified.') email!: string;
  @Always(() => TopicEnum, 'What it is about.') topic!: ContactTopic;
  @Always(() => String, 'Plain text.') message!: string;
  @Always(() => String, 'The language the site was being read in.') language!: string;
  @Always(() => Date, 'When it was sent.') createdAt!: Date;
}

export const ContactMessagePage = pageOf(ContactMessage);
