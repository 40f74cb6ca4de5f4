/** Prints the weights for confidence.ts. Usage: npx tsx server/bench/assistant/fit.ts <questions.jsonl>... */
import { signalsOf } from '../../src/features/assistant/answering/confidence';
import { EntrySearch } from '../../src/features/assistant/answering/entry-search';
import { retrieve } from '../../src/features/assistant/answering/retrieve';
import { tokenize } from '../../src/features/assistant/answering/tokenize';
import { VOCABULARY } from '../../src/features/assistant/answering/words';
import { readStarterKnowledge } from '../../src/features/assistant/starter-knowledge';
import { LANGUAGES } from '../../src/shared/languages';
import { readQuestions } from './questions';

const STEPS = 5000;
const STEP_SIZE = 0.5;
const SHRINKAGE = 0.0007;
/** Listed subjects never reach the regression, but they stand in for the unlisted ones that do. */
const LISTED_SUBJECT_WEIGHT = 0.3;

const entries = readStarterKnowledge();
const searches = new Map(
  LANGUAGES.map((language) => [language, new EntrySearch(entries, language)]),
);

const examples = process.argv
  .slice(2)
  .flatMap(readQuestions)
  .filter(({ kind }) => kind === 'answerable' || kind === 'out_of_scope')
  .flatMap(({ question, lang, kind, must_match }) => {
    const words = tokenize(question, lang);
    const [best, runnerUp] = searches.get(lang)!.search(words);
    if (!best) return [];
    const isOnTopic = VOCABULARY[lang].onTopic.occursIn(words);
    return {
      signals: Object.entries({ bias: 1, ...signalsOf(best, runnerUp, isOnTopic) }),
      importance: retrieve(question, searches.get(lang)!, lang).isOtherSubject
        ? LISTED_SUBJECT_WEIGHT
        : 1,
      isRight: kind === 'answerable' && new RegExp(must_match ?? '', 'iu').test(best.entry.answer),
    };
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
