import type { ReplyDetails, Warning } from '../../../shared/chat';
import type { Language } from '../../../shared/languages';

export interface Source {
  title: string;
  url: string;
}

export interface AnswerText {
  question: string;
  /** Markdown. */
  answer: string;
  /** Other ways a parent asks the question. */
  phrasings?: readonly string[];
  /** Lay words and technical terms that point to this entry. */
  keywords?: readonly string[];
}

export interface KnownAnswer {
  slug: string;
  sources: readonly Source[];
  related?: readonly string[];
  country?: string | null;
  /** The slug of the answer that this one gives for its country. */
  generalAnswer?: string | null;
  text: Partial<Record<Language, AnswerText>>;
  /** Translations of what it used to say. They still find it, but are never shown. */
  outdated?: Partial<Record<Language, AnswerText>>;
}

/** An entry in the reply's language or, where it has no such text, in one that it has. */
export interface FoundAnswer {
  slug: string;
  language: Language;
  question: string;
  answer: string;
  sources: readonly Source[];
}

export interface RelatedQuestion {
  slug: string;
  question: string;
}

export type AnswerKind = ReplyDetails['kind'];

export type AdviceTopic = 'dose' | 'decision' | 'results' | 'forecast';

export type SmallTalk = 'greeting' | 'thanks';

export interface Turn {
  role: string;
  content: string;
}

export interface Question {
  message: string;
  /** Earlier turns, oldest first. They come from the browser, so only the user's are read. */
  history?: readonly Turn[];
  /** Emergencies that a recent reply told of. The rules may have missed one that a model saw. */
  alarms?: Warning[];
  /** Used when neither the message nor the history shows a language. */
  fallbackLanguage: Language;
}

export interface AnswerResult {
  kind: AnswerKind;
  language: Language;
  /** In place of an answer if `kind` is `urgent`, and otherwise beside it. */
  warnings: Warning[];
  /** The warnings are of an earlier message. */
  isReminder: boolean;
  /** Null unless `kind` is `medical_advice`. */
  adviceTopic: AdviceTopic | null;
  /** A bare greeting or thanks: an `answer` with no entry. */
  smallTalk: SmallTalk | null;
  /** The entry to show: the answer, or the general facts that follow a refusal. */
  entry: FoundAnswer | null;
  /** The closest entries, best first, for a language model's prompt. Empty for other subjects. */
  retrieved: FoundAnswer[];
  related: RelatedQuestion[];
  /** No entry is clearly right, and `related` holds those that may be. */
  asksWhich: boolean;
  /** The message is the entry's own question, as the widget's buttons send it. */
  isOwnQuestion: boolean;
  /** The earlier messages that a follow-up continues, oldest first. */
  continues: string[];
}

/** What the knowledge base adds to the library's answer about a variant. */
export type Supplement = Pick<AnswerResult, 'entry' | 'related'>;

export interface WarningText {
  title: string;
  /** One sentence, to stand beside an answer. */
  brief: string;
  body: string;
  sources: readonly Source[];
}

export type NumberPurpose = 'AMBULANCE' | 'ANY_EMERGENCY' | 'MEDICAL_ADVICE' | 'CRISIS_LINE';

export interface EmergencyNumber {
  /** ISO 3166-1 alpha-2. */
  country: string;
  purpose: NumberPurpose;
  number: string;
  name: string | null;
}

export type Translate = (language: Language, id: string, values?: Record<string, string>) => string;
