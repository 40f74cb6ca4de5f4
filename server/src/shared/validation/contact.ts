import { object } from 'yup';
import { choice, emailAddress, LONG_TEXT, optionalText, requiredText } from './fields';

export const CONTACT_TOPICS = ['GENERAL', 'DONATION', 'STUDY', 'PRIVACY'] as const;
/** A proposal of a study has a form of its own, and then waits with the other messages. */
export const INBOX_TOPICS = [...CONTACT_TOPICS, 'STUDY_PROPOSAL'] as const;
export type ContactTopic = (typeof INBOX_TOPICS)[number];

export const contactSchema = object({
  name: requiredText(),
  email: emailAddress(),
  topic: choice(CONTACT_TOPICS),
  message: requiredText(LONG_TEXT),
});

export const studyProposalSchema = object({
  name: requiredText(),
  email: emailAddress(),
  institution: requiredText(),
  title: requiredText(),
  aims: requiredText(LONG_TEXT),
  needs: requiredText(LONG_TEXT),
  ethics: optionalText(500),
});
