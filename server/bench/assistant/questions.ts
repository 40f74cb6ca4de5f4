import { readFileSync } from 'node:fs';
import type { Language } from '../../src/shared/languages';

/** One line of a model-labelled question set. */
export interface LabelledQuestion {
  id: string;
  lang: Language;
  question: string;
  kind: 'answerable' | 'out_of_scope' | 'medical_advice' | 'urgent';
  topic?: string;
  must_match?: string;
}

export function readQuestions(file: string): LabelledQuestion[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as LabelledQuestion);
}
