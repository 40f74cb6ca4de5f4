/** Prints the weights for confidence.ts. Usage: npx tsx --tsconfig server/tsconfig.json server/bench/assistant/fit.ts <questions.jsonl>... */
import type { KnownAnswer } from '../../src/features/assistant/answering';
import {
  chancesOf,
  type Doubts,
  type Signals,
  type Weights,
} from '../../src/features/assistant/answering/confidence';
import { AnswerSearch } from '../../src/features/assistant/answering/answer-search';
import { retrieve } from '../../src/features/assistant/answering/retrieve';
import { Subjects } from '../../src/features/assistant/answering/subjects';
import { tokenize, toTerms } from '../../src/platform/language';
import { readStarterKnowledge } from '../../src/testing/starter-knowledge';
import { LANGUAGES, type Language } from '../../src/shared/languages';
import { isAnswerTo, readQuestions, type LabelledQuestion } from './questions';
import { maximise } from './regression';

interface Example {
  signals: Signals[];
  doubts: Doubts;
  /** For each candidate. If none is, "none" is right. */
  isRight: boolean[];
  importance: number;
}

/** Listed subjects never reach the model, but they stand in for the unlisted ones that do. */
const LISTED_SUBJECT_WEIGHT = 0.15;
/** The sets have fewer of these than the public sends. */
const OUT_OF_SCOPE_WEIGHT = 2;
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
  const { searched } = new Subjects(withoutCopiesOf(heldOut, language), language);
  const search = new AnswerSearch(searched, language);
  return heldOut.map((labelled) => {
    const { question, kind } = labelled;
    const importance = kind === 'out_of_scope' ? OUT_OF_SCOPE_WEIGHT : 1;
    const found = search.weigh(tokenize(question, language));
    return {
      ...found,
      isRight: found.entries.map(
        ({ slug, answer }) => kind === 'answerable' && isAnswerTo(labelled, slug, answer),
      ),
      importance: retrieve(question, search, language).isOtherSubject
        ? LISTED_SUBJECT_WEIGHT
        : importance,
    };
  });
}

const examples = LANGUAGES.flatMap((language) => {
  const own = questions.filter(({ lang }) => lang === language);
  return Array.from({ length: FOLDS }, (_, fold) =>
    own.filter((_, at) => at % FOLDS === fold),
  ).flatMap((heldOut) => examplesOf(heldOut, language));
});

type Name = keyof Weights;
const names = Object.keys({ ...examples[0]!.signals[0], ...examples[0]!.doubts }) as Name[];
const named = (values: ArrayLike<number>): Weights =>
  Object.fromEntries(names.map((name, at) => [name, values[at]])) as unknown as Weights;

/** Of the log of the chance that the model gives to the right choices together. */
function gradientAt(now: Float64Array): Float64Array {
  const weights = named(now);
  const gradient = new Float64Array(names.length);
  for (const { signals, doubts, isRight, importance } of examples) {
    const chances = chancesOf(signals, doubts, weights);
    const options = [
      {
        values: doubts,
        chance: 1 - chances.reduce((a, b) => a + b, 0),
        isRight: !isRight.includes(true),
      },
      ...signals.map((values, at) => ({ values, chance: chances[at]!, isRight: isRight[at]! })),
    ];
    const right = options.reduce((sum, one) => sum + Number(one.isRight) * one.chance, 1e-9);
    for (const { values, chance, isRight } of options) {
      const error = importance * ((Number(isRight) * chance) / right - chance);
      for (const [name, value] of Object.entries(values))
        gradient[names.indexOf(name as Name)]! += error * value;
    }
  }
  return gradient;
}

const weights = named(maximise(names.length, gradientAt).map((one) => Math.round(one * 100) / 100));
console.log(weights);

/** What each bar for CONVINCING would do to these questions. */
const outcomes = [0.5, 0.55, 0.6, 0.65, 0.7].map((bar) => {
  const counts = { bar, right: 0, wrong: 0, withheld: 0, 'had no answer, got one': 0 };
  for (const { signals, doubts, isRight, importance } of examples) {
    if (importance < 1) continue;
    const given = chancesOf(signals, doubts, weights).findIndex((chance) => chance >= bar);
    if (isRight.includes(true))
      counts[given < 0 ? 'withheld' : isRight[given] ? 'right' : 'wrong']++;
    else if (given >= 0) counts['had no answer, got one']++;
  }
  return counts;
});
console.table(outcomes);
