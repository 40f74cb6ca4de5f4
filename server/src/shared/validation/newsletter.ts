import { object, type InferType } from 'yup';
import { requiredText } from './fields';
import { translationsOf } from './translations';

const MAX_BODY_LENGTH = 10_000;

const words = object({ subject: requiredText(), body: requiredText(MAX_BODY_LENGTH) });
export type IssueText = InferType<typeof words>;

export const newsletterIssueSchema = words.shape(translationsOf(words));
export type NewsletterIssueValues = InferType<typeof newsletterIssueSchema>;
