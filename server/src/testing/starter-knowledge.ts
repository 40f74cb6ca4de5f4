import { readdirSync, readFileSync } from 'node:fs';
import { datedStatement } from '../features/content';
import { packagePath } from '../platform/paths';
import type { Help, KnownAnswer } from '../features/assistant/answering';
import { TREATMENT } from '../shared/research';
import { inLanguages } from '../shared/translations';

function readStarter<Item>(...path: string[]): Item[] {
  return JSON.parse(readFileSync(packagePath('server', 'starter', ...path), 'utf8')) as Item[];
}

function withStatement(known) {
  const [{ text, checkedOn }] = readStarter('treatment.json');
  const statement = { ...inLanguages('en', text), facts: { checkedOn } };
  for (const [language, words] of Object.entries(known.text)) {
    words.answer = words.answer.replace(TREATMENT, datedStatement(statement, language));
  }
  return known;
}

/** In file order, so the basics come first: the first entries are offered when nothing is found. */
export function readStarterKnowledge(): KnownAnswer[] {
  return readdirSync(packagePath('server', 'starter', 'knowledge'))
    .filter((file) => file.endsWith('.json'))
    .sort()
    .flatMap((file) => readStarter<KnownAnswer>('knowledge', file))
    .map(withStatement);
}

export function readStarterHelp(): Help {
  const warnings = readStarter<{ slug: string; sources: []; text: object }>('warnings.json');
  return {
    numbers: [...readStarter('emergency-numbers.json'), ...readStarter('helplines.json')],
    warningText(name, language) {
      const { sources, text } = warnings.find(({ slug }) => slug === name);
      return { ...text[language], sources };
    },
  };
}
