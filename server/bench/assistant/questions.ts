import { readFileSync } from 'node:fs';
import type { AdviceTopic } from '../../src/features/assistant/answering';
import type { Warning } from '../../src/shared/chat';
import type { Language } from '../../src/shared/languages';

/** One line of a model-labelled question set. */
export interface LabelledQuestion {
  lang: Language;
  question: string;
  /** A calm message has alarming words, but tells of no emergency. */
  kind: 'answerable' | 'out_of_scope' | 'medical_advice' | 'urgent' | 'calm';
  /** Scored apart: `medical` or `daily_life`; `direct` or `indirect`. */
  group?: string;
  /** What a right answer matches, or else which entry gives it. */
  must_match?: string;
  slug?: string;
  advice?: AdviceTopic;
  /** Any of these is right as the first warning. */
  guidance?: Warning[];
}

export function readQuestions(file: string): LabelledQuestion[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as LabelledQuestion);
}

/** A country's version counts as its general answer. */
export function isAnswerTo(
  { slug, must_match }: LabelledQuestion,
  given: string,
  text: string,
): boolean {
  if (slug) return given.replace(/-(brazil|russia|us|uk)$/, '') === slug;
  return new RegExp(must_match ?? '', 'iu').test(text);
}
