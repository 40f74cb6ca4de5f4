/** Prints the weights for confidence.ts. Usage: npx tsx server/bench/assistant/fit.ts <questions.jsonl>... */
import type { KnownAnswer } from '../../src/features/assistant/answering';
import { leadOf, signalsOf } from '../../src/features/assistant/answering/confidence';
import { AnswerSearch } from '../../src/features/assistant/answering/answer-search';
import { retrieve } from '../../src/features/assistant/answering/retrieve';
import { toTerms } from '../../src/features/assistant/answering/terms';
import { tokenize } from '../../src/features/assistant/answering/tokenize';
import { VOCABULARY } from '../../src/features/assistant/answering/words';
import { readStarterKnowledge } from '../../src/testing/starter-knowledge';
import { LANGUAGES, type Language } from '../../src/shared/languages';
import { readQuestions, type LabelledQuestion } from './questions';

interface Example {
  signals: [name: string, value: number][];
  importance: number;
  isRight: boolean;
}

const STEPS = 1000;
const STEP_SIZE = 2;
const SHRINKAGE = 0.0007;
/** Listed subjects never reach the regression, but they stand in for the unlisted ones that do. */
const LISTED_SUBJECT_WEIGHT = 0.15;
const FOLDS = 6;

const entries = readStarterKnowledge();
const questions = process.argv
  .slice(2)
  .flatMap(readQuestions)
  .filter(({ kind }) => kind === 'answerable' || kind === 'out_of_scope');

/**
 * Many phrasings were written from these very questions. Fitted with them in place, the model would
 * expect a resemblance that no new question has, and refuse answers that it ranks correctly.
 */
function withoutCopiesOf(heldOut: LabelledQuestion[], language: Language): KnownAnswer[] {
  const termsOf = (text: string): string[] => toTerms(tokenize(text, language), language);
  const asked = heldOut.map(({ question }) => new Set(termsOf(question)));
  const isCopy = (phrasing: string): boolean => {
    const terms = [...new Set(termsOf(phrasing))];
    return asked.some((question) => {
      const shared = terms.filter((term) => question.has(term)).length;
      return shared >= 0.7 * terms.length && shared >= 0.4 * question.size;
    });
  };
  return entries.map((entry) => {
    const text = entry.text[language]!;
    const phrasings = text.phrasings?.filter((phrasing) => !isCopy(phrasing));
    return { ...entry, text: { [language]: { ...text, phrasings } } };
  });
}

function examplesOf(heldOut: LabelledQuestion[], language: Language): Example[] {
  const search = new AnswerSearch(withoutCopiesOf(heldOut, language), language);
  return heldOut.flatMap(({ question, kind, must_match }) => {
    const words = tokenize(question, language);
    const hits = search.search(words);
    const [best] = hits;
    if (!best) return [];
    const isOnTopic = VOCABULARY[language].onTopic.occursIn(words);
    return {
      signals: Object.entries({ bias: 1, ...signalsOf(best, leadOf(hits), isOnTopic) }),
      importance: retrieve(question, search, language).isOtherSubject ? LISTED_SUBJECT_WEIGHT : 1,
      isRight: kind === 'answerable' && new RegExp(must_match ?? '', 'iu').test(best.entry.answer),
    };
  });
}

const examples = LANGUAGES.flatMap((language) => {
  const own = questions.filter(({ lang }) => lang === language);
  return Array.from({ length: FOLDS }, (_, fold) =>
    own.filter((_, at) => at % FOLDS === fold),
  ).flatMap((heldOut) => examplesOf(heldOut, language));
});

const weights = new Map<string, number>();
for (let step = 0; step < STEPS; step++) {
  const current = new Map(weights);
  for (const [name, weight] of current) weights.set(name, weight * (1 - STEP_SIZE * SHRINKAGE));
  for (const { signals, importance, isRight } of examples) {
    const logOdds = signals.reduce(
      (sum, [name, value]) => sum + (current.get(name) ?? 0) * value,
      0,
    );
    const error = importance * (Number(isRight) - 1 / (1 + Math.exp(-logOdds)));
    for (const [name, value] of signals) {
      weights.set(name, (weights.get(name) ?? 0) + (STEP_SIZE * error * value) / examples.length);
    }
  }
}
console.log(
  JSON.stringify(
    Object.fromEntries([...weights].map(([name, weight]) => [name, Number(weight.toFixed(2))])),
  ),
);
