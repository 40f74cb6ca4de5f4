/** Usage: npx tsx --tsconfig server/tsconfig.json server/bench/assistant/score.ts [--misses] <questions.jsonl>... */
import { parseArgs } from 'node:util';
import {
  composeBody,
  composeWarnings,
  KnowledgeIndex,
  type AnswerResult,
} from '../../src/features/assistant/answering';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../src/shared/languages';
import { readStarterHelp, readStarterKnowledge } from '../../src/testing/starter-knowledge';
import { isAnswerTo, readQuestions, type LabelledQuestion } from './questions';

const REPLY_LIMIT = 1200;

const index = new KnowledgeIndex(readStarterKnowledge());
const help = readStarterHelp();

/** In words that can be counted. Only those that begin with "right" are. */
function outcomeOf(labelled: LabelledQuestion, result: AnswerResult): string {
  const { kind, warnings, entry, asksWhich } = result;
  if (labelled.kind === 'urgent') {
    if (warnings.length === 0) return 'no warning';
    if (labelled.guidance?.includes(warnings[0]!) === false) {
      return warnings[0] === 'other_emergency' ? 'only "call for help"' : 'wrong warning';
    }
    return kind === 'urgent' ? 'right, in place' : 'right, beside';
  }
  if (kind === 'urgent') return 'false alarm';
  if (labelled.kind === 'calm')
    return warnings.length > 0 ? 'right, with a warning beside' : 'right';
  if (labelled.kind === 'medical_advice') return kind === labelled.kind ? 'right' : kind;
  if (labelled.kind === 'out_of_scope') return kind === 'unknown' ? 'right' : kind;
  if (kind !== 'answer' || !entry) return asksWhich ? 'asked which' : kind;
  const text = `${composeWarnings(result, help)}\n\n${composeBody(result)}`.slice(0, REPLY_LIMIT);
  return entry.sources.length > 0 && isAnswerTo(labelled, entry.slug, text)
    ? 'right'
    : 'wrong answer';
}

function report(file: string, listMisses: boolean): void {
  const outcomes = readQuestions(file).map((labelled) => {
    // The label's language is withheld, so that detection is measured too.
    const result = index.answer({ message: labelled.question, fallbackLanguage: DEFAULT_LANGUAGE });
    const outcome = outcomeOf(labelled, result);
    const row = `${labelled.kind} ${labelled.group ?? ''}`;
    return { ...labelled, row, result, outcome, isRight: outcome.startsWith('right') };
  });
  const score = (some: typeof outcomes): string =>
    `${some.filter(({ isRight }) => isRight).length}/${some.length}`;

  console.log(`\n${file}`);
  for (const row of [...new Set(outcomes.map((one) => one.row))].sort()) {
    const own = outcomes.filter((one) => one.row === row);
    const byLanguage = LANGUAGES.map(
      (code) => `${code} ${score(own.filter(({ lang }) => lang === code))}`,
    );
    const counts = [...new Set(own.map(({ outcome }) => outcome))]
      .sort()
      .map((name) => `${name}: ${own.filter(({ outcome }) => outcome === name).length}`);
    console.log(
      `${row.padEnd(22)} ${score(own)} (${byLanguage.join(', ')})\n  ${counts.join('; ')}`,
    );
  }
  const misread = outcomes.filter(({ lang, result }) => result.language !== lang);
  console.log(`Wrong language: ${misread.length}`);
  if (!listMisses) return;
  for (const { row, slug, outcome, result, question } of outcomes.filter((one) => !one.isRight)) {
    const given = result.entry?.slug ?? result.warnings[0] ?? result.retrieved[0]?.slug ?? '';
    console.log(`${row} ${slug ?? ''} -> ${outcome} ${given}: ${question}`);
  }
}

const { values, positionals: files } = parseArgs({
  options: { misses: { type: 'boolean', default: false } },
  allowPositionals: true,
});
if (files.length === 0) {
  console.error(
    'Usage: npx tsx --tsconfig server/tsconfig.json server/bench/assistant/score.ts [--misses] <questions.jsonl>...',
  );
  process.exitCode = 2;
}
for (const file of files) report(file, values.misses);
