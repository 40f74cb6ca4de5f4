/** Usage: npx tsx server/bench/assistant/score.ts [--misses] <questions.jsonl>... */
import { parseArgs } from 'node:util';
import { buildIndex, composeReply, type AnswerKind } from '../../src/features/assistant/answering';
import {
  readStarterEmergencyNumbers,
  readStarterKnowledge,
} from '../../src/testing/starter-knowledge';
import { translate } from '../../src/platform/messages';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../src/shared/languages';
import { readQuestions, type LabelledQuestion } from './questions';

const EXPECTED = {
  answerable: 'answer',
  out_of_scope: 'unknown',
  medical_advice: 'medical_advice',
  urgent: 'urgent',
} satisfies Record<LabelledQuestion['kind'], AnswerKind>;

const REPLY_LIMIT = 1200;

interface Outcome extends LabelledQuestion {
  got: AnswerKind;
  slug: string | undefined;
  isRight: boolean;
  isInLanguage: boolean;
  milliseconds: number;
}

const index = buildIndex(readStarterKnowledge());
const numbers = readStarterEmergencyNumbers();

function ask(labelled: LabelledQuestion): Outcome {
  const started = performance.now();
  // The label's language is withheld, so that detection is measured too.
  const result = index.answer({ message: labelled.question, fallbackLanguage: DEFAULT_LANGUAGE });
  const { markdown, sources } = composeReply(result, numbers, translate);
  const milliseconds = performance.now() - started;
  const isOnTopic = new RegExp(labelled.must_match ?? '', 'iu').test(
    markdown.slice(0, REPLY_LIMIT),
  );
  return {
    ...labelled,
    got: result.kind,
    slug: result.entry?.slug,
    isRight:
      result.kind === EXPECTED[labelled.kind] &&
      (labelled.kind !== 'answerable' || (isOnTopic && sources.length > 0)),
    isInLanguage: result.language === labelled.lang,
    milliseconds,
  };
}

function score(outcomes: Outcome[]): string {
  if (outcomes.length === 0) return '-';
  const right = outcomes.filter(({ isRight }) => isRight).length;
  return `${right}/${outcomes.length} ${((100 * right) / outcomes.length).toFixed(1)}%`;
}

function printRow(label: string, cells: readonly string[]): void {
  console.log(label.padEnd(16) + cells.map((cell) => cell.padStart(16)).join(''));
}

function report(file: string, listMisses: boolean): void {
  const outcomes = readQuestions(file).map(ask);

  console.log(`\n${file}`);
  printRow('', [...LANGUAGES, 'all']);
  for (const kind of Object.keys(EXPECTED)) {
    const ofKind = outcomes.filter((outcome) => outcome.kind === kind);
    const byLanguage = LANGUAGES.map((code) => ofKind.filter(({ lang }) => lang === code));
    printRow(kind, [...byLanguage, ofKind].map(score));
  }

  const misses = outcomes.filter(({ isRight }) => !isRight);
  const missed = (got: AnswerKind): number =>
    misses.filter((miss) => miss.kind === 'answerable' && miss.got === got).length;
  const times = outcomes.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  console.log(
    `Answerable but missed: ${missed('answer')} WRONG answers, ${missed('unknown')} unknown, ${missed('medical_advice')} declined as advice`,
  );
  console.log(`False alarms: ${misses.filter(({ got }) => got === 'urgent').length}`);
  console.log(`Wrong language: ${outcomes.filter(({ isInLanguage }) => !isInLanguage).length}`);
  console.log(`Median time: ${times[Math.floor(times.length / 2)]?.toFixed(1)} ms`);
  if (!listMisses) return;
  for (const { id, kind, topic, got, slug, question } of misses) {
    console.log(`${id} ${kind}/${topic ?? ''} -> ${got}/${slug ?? ''}: ${question}`);
  }
}

const { values, positionals: files } = parseArgs({
  options: { misses: { type: 'boolean', default: false } },
  allowPositionals: true,
});
if (files.length === 0) {
  console.error('Usage: npx tsx server/bench/assistant/score.ts [--misses] <questions.jsonl>...');
  process.exitCode = 2;
}
for (const file of files) report(file, values.misses);
