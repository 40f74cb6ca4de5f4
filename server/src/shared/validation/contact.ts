import { object } from 'yup';
import { choice, emailAddress, LONG_TEXT, requiredText } from './fields';

export const CONTACT_TOPICS = ['GENERAL', 'DONATION', 'STUDY', 'PRIVACY'] as const;
export type ContactTopic = (typeof CONTACT_TOPICS)[number];

export const contactSchema = object({
  name: requiredText(),
  email: emailAddress(),
  topic: choice(CONTACT_TOPICS),
  message: requiredText(LONG_TEXT),
});
