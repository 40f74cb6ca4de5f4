import { ID, InputType, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';
import { pageOf } from '../../platform/graphql/page';
import { INBOX_TOPICS, type ContactTopic } from '../../shared/validation/contact';

const TopicEnum = enumOf('ContactTopic', INBOX_TOPICS, 'What a message is about.');

@InputType({ description: 'A message to the people who run the site.' })
export class ContactMessageInput {
  @Always(() => String, 'What to call the sender.') name!: string;
  @Always(() => String, 'Where to reply.') email!: string;
  @Always(() => TopicEnum, 'What it is about.') topic!: ContactTopic;
  @Always(() => String, 'Plain text, at most 5,000 characters.') message!: string;
}

@InputType({ description: 'A study that a researcher would like to bring to the families.' })
export class StudyProposalInput {
  @Always(() => String, 'Of whoever leads it.') name!: string;
  @Always(() => String, 'Where to reply.') email!: string;
  @Always(() => String, 'Which answers for it.') institution!: string;
  @Always(() => String, 'Of the study.') title!: string;
  @Always(() => String, 'What it would find out.') aims!: string;
  @Always(() => String, 'What it would ask of families, or of the site.') needs!: string;
  @Maybe(() => String, 'The committee and its reference, if it has been approved.') ethics?:
    string | null;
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
