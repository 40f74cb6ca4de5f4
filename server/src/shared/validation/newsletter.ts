import { object, type InferType } from 'yup';
import { requiredText } from './fields';
import { translatedSchema, type TranslatedValues } from './translations';

const MAX_BODY_LENGTH = 10_000;

export const issueWords = object({ subject: requiredText(), body: requiredText(MAX_BODY_LENGTH) });
export type IssueText = InferType<typeof issueWords>;

export const newsletterIssueSchema = translatedSchema(issueWords, object());
export type NewsletterIssueValues = TranslatedValues<IssueText>;
