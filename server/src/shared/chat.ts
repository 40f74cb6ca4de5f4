// What the server and the widget agree on about /api/chat. See docs/assistant.md.
import type { Language } from './languages';

export const MAX_QUESTION_LENGTH = 2000;
export const MAX_MESSAGES = 50;

export interface ChatMessage {
  role: 'user' | 'assistant';
  content: string;
}

/** What the assistant can warn of, in the order of the urgent help page. */
export const WARNINGS = [
  'other_emergency',
  'chemical',
  'poisoning',
  'injury',
  'sight_loss',
  'detachment',
  'painful_eye',
  'self_harm',
  'white_pupil',
] as const;
export type Warning = (typeof WARNINGS)[number];

export type ChatMode = 'knowledge_base' | 'model';

/** The answer to GET /api/chat: what a visitor must know before she writes. */
export interface ChatStatus {
  mode: ChatMode;
  /** The outside party that receives questions, if any. */
  provider: string | null;
  retentionDays: number;
}

/** The last event of a reply carries these. */
export interface ReplyDetails {
  /** For marking it as unhelpful. Null if it was not logged. */
  id: string | null;
  /** `urgent` means that a warning stands in place of an answer. */
  kind: 'answer' | 'unknown' | 'medical_advice' | 'urgent';
  /** The warnings shown, at most two. A reply of any kind may have one. */
  guidance: Warning[];
  sources: readonly { title: string; url: string }[];
  /** Questions to offer next. */
  related: string[];
  language: Language;
  /** Null unless a clinician has read this very text, or its English. */
  review: { language: Language; reviewer: string; reviewedOn: string } | null;
  /** What worded this reply. */
  mode: ChatMode;
}
