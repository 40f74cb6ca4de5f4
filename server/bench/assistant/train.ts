/**
 * Fits the weights in server/language to labelled messages. With --check it writes nothing, and
 * scores each fifth of them by weights fitted to the rest.
 * Usage: npx tsx --tsconfig server/tsconfig.json server/bench/assistant/train.ts [--check] [--misses] warning|advice <questions.jsonl>...
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { adviceOf } from '../../src/features/assistant/answering/advice';
import {
  FeatureReader,
  verdictOf,
  weightsPath,
  type Task,
  type Verdict,
  type Weights,
} from '../../src/features/assistant/answering/classifier';
import { alarmOf } from '../../src/features/assistant/answering/warnings';
import { tokenize } from '../../src/platform/language';
import { WARNINGS } from '../../src/shared/chat';
import { LANGUAGES } from '../../src/shared/languages';
import { readStarterKnowledge } from '../../src/testing/starter-knowledge';
import { readQuestions, type LabelledQuestion } from './questions';
import { fit, type Example } from './regression';

const FOLDS = 5;
/** Smaller weights are left out, which shrinks the file and changes next to nothing. */
const SMALLEST = 0.04;

const { values: options, positionals } = parseArgs({
  options: { check: { type: 'boolean' }, misses: { type: 'boolean' } },
  allowPositionals: true,
});
const [task, ...files] = positionals as [Task, ...string[]];
const labels: readonly string[] =
  task === 'warning' ? WARNINGS : ['dose', 'decision', 'results', 'forecast'];
const reader = new FeatureReader(task);

const labelsOf = ({ guidance, advice }: LabelledQuestion): string[] =>
  task === 'warning' ? (guidance ?? []) : [advice ?? []].flat();

function exampleOf(message: LabelledQuestion, text = message.question, importance = 1): Example {
  const own = labelsOf(message);
  const shares = own.length > 1 ? [0.65, 0.35] : [1];
  return {
    features: reader.read(tokenize(text, message.lang), message.lang),
    target: labels.map((label) => shares[own.indexOf(label)] ?? 0),
    importance,
  };
}

/** The entries' own wordings are plain questions, whatever words they have. */
const wordings = readStarterKnowledge().flatMap(({ text }) =>
  LANGUAGES.flatMap((lang) =>
    [text[lang]!.question, ...(text[lang]!.phrasings ?? [])].map((question, at) =>
      exampleOf({ lang, question, kind: 'answerable' }, question, at === 0 ? 1 : 0.3),
    ),
  ),
);

const messages = files
  .flatMap(readQuestions)
  .filter(({ kind }) => task === 'warning' || kind !== 'urgent');
const plain = messages.filter(({ kind }) => kind === 'answerable');

/** People tell an emergency beside another question, which must not count against it. */
function withAside(message: LabelledQuestion, at: number): Example {
  const others = plain.filter(({ lang }) => lang === message.lang);
  const parts = [message.question, others[(at * 7) % others.length]!.question];
  return exampleOf(message, (at % 2 ? parts : parts.reverse()).join('. '), 0.5);
}

const examples = messages.map((message, at) => {
  const isAlarming = message.kind === 'urgent' || message.kind === 'calm';
  // Missing what is said plainly is the worst mistake.
  const importance = message.group === 'direct' ? 2 : 1;
  return [
    exampleOf(message, message.question, importance),
    ...(task === 'warning' && isAlarming ? [withAside(message, at)] : []),
  ];
});

/** A cue speaks for many words, and so is trusted sooner than a word, or than a pair of either. */
function freedomOf(feature: string): number {
  const isCue = feature.startsWith('<');
  if (feature.includes(' ')) return isCue ? 0.1 : 0.3;
  return isCue ? 1.5 : 0.5;
}

function train(all: Example[]): Weights {
  const applies = ({ target }: Example): number => Number(target.some((share) => share > 0));
  const whether = fit(
    all.map((one) => ({ ...one, target: [1 - applies(one), applies(one)] })),
    (feature) => freedomOf(feature) / 2,
  );
  const which = fit(all.filter(applies), freedomOf);
  const weights: Weights = new Map();
  for (const feature of [...whether.keys()].sort()) {
    const [no, yes] = whether.get(feature)!;
    const row = [yes! - no!, ...(which.get(feature) ?? [])].map((weight) =>
      Math.abs(weight) < SMALLEST ? 0 : Number(weight.toFixed(2)),
    );
    const used = row.slice(0, row.findLastIndex(Boolean) + 1);
    if (used.length > 0) weights.set(feature, used);
  }
  return weights;
}

/** What happened to a message, in words that can be counted. */
function outcomeOf(message: LabelledQuestion, verdict: Verdict<never>): string {
  if (task === 'advice') return adviceOf(verdict) ? 'declined' : 'let through';
  const { warnings, isUrgent } = alarmOf(verdict);
  if (warnings.length === 0) return 'no warning';
  const isWrong = message.guidance && !message.guidance.includes(warnings[0]!);
  return isWrong ? 'wrong warning' : isUrgent ? 'in place' : 'beside';
}

function check(): void {
  const counts: Record<string, Record<string, number>> = {};
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = train([...wordings, ...examples.filter((_, at) => at % FOLDS !== fold).flat()]);
    for (const [at, message] of messages.entries()) {
      if (at % FOLDS !== fold) continue;
      const verdict = verdictOf(examples[at]![0]!.features, weights, labels as never[]);
      const outcome = outcomeOf(message, verdict);
      const row = (counts[`${message.kind} ${message.group ?? ''}`] ??= {});
      row[outcome] = (row[outcome] ?? 0) + 1;
      const wrong = labelsOf(message).length > 0 ? /^(no|wrong|let)/ : /^(in place|declined)/;
      if (options.misses && wrong.test(outcome)) {
        const { label, share } = (verdict as Verdict<string>).labels[0]!;
        const found = `${outcome}, ${label} ${share.toFixed(2)} of ${verdict.chance.toFixed(2)}`;
        console.log(
          `${message.group ?? message.kind} ${labelsOf(message).join()} (${found}): ${message.question}`,
        );
      }
    }
  }
  console.table(counts);
}

if (options.check) check();
else {
  const rows = [
    ['feature', 'whether', ...labels],
    ...[...train([...wordings, ...examples.flat()])].map((row) => row.flat()),
  ];
  writeFileSync(weightsPath(task), rows.map((row) => `${row.join('\t')}\n`).join(''));
}
