import { object, type InferType } from 'yup';
import { requiredText } from './fields';
import { translationsOf } from './translations';

const MAX_BODY_LENGTH = 10_000;

export const issueWords = object({ subject: requiredText(), body: requiredText(MAX_BODY_LENGTH) });
export type IssueText = InferType<typeof issueWords>;

export const newsletterIssueSchema = issueWords.shape(translationsOf(issueWords));
export type NewsletterIssueValues = InferType<typeof newsletterIssueSchema>;
