import { note } from '../notes';
import type { Gene } from '../reference/gene';
import { addRepairs, type NameCheck } from '../result';
import { cleanText } from './clean';
import { joinFragments } from './fragments';
import { labelNames, type Label } from './labels';
import { readName } from './read-name';
import { hasPrefix } from './repair-dna';
import { isName, scan, type Token } from './scan';

/** One name in a text, checked on its own. */
export interface Mention {
  token: Token;
  label: Label | undefined;
  check: NameCheck;
}

export interface ScannedText {
  /** With its characters repaired. Tokens count in this text. */
  text: string;
  tokens: Token[];
  mentions: Mention[];
}

const ASSEMBLIES: Record<string, string> = { '19': 'GRCh37', '37': 'GRCh37', '38': 'GRCh38' };

/** Bounds the work that one text can ask for. */
export const MAX_NAMES = 100;

/** Null if the text holds more than `MAX_NAMES` names. */
export function findMentions(original: string, gene: Gene): ScannedText | null {
  const { text, fixes } = cleanText(original);
  const tokens = scan(text);
  const labels = labelNames(tokens, text, gene.reference.symbol);
  const context = { gene, assembly: soleAssembly(tokens) };
  const mentions: Mention[] = [];
  let nextFix = 0;

  const names = tokens.filter(isName);
  for (const [index, token] of names.entries()) {
    const label = labels.get(token);
    let check = readName(token, label, context);
    const isAlone = token.text.length === text.trim().length;
    if (!isAlone && isChance(token, label, check, mentions.at(-1))) continue;
    if (joinFragments(token, text, names[index + 1])) check = readName(token, label, context);

    const labelled = label?.tokens.at(-1);
    const isPrefixed = labelled && labelled.end <= token.start && token.start - labelled.end < 4;
    const from = isPrefixed ? label!.tokens[0]!.start : token.start;
    for (let fix = fixes[nextFix]; fix && fix.at < token.end; fix = fixes[++nextFix]) {
      if (fix.at >= from) addRepairs(check, [note(fix.code)]);
    }
    if (mentions.push({ token, label, check }) > MAX_NAMES) return null;
  }
  return { text, tokens, mentions };
}

function soleAssembly(tokens: Token[]): string | undefined {
  const names = tokens
    .filter(({ kind }) => kind === 'assembly')
    .map(({ text }) => ASSEMBLIES[text.slice(-2)] ?? text);
  return names.every((name) => name === names[0]) ? names[0] : undefined;
}

/** Whether something shaped like a name is more likely prose: "HbA1c", "flat 12A-C", "5 del". */
function isChance(
  { kind, text, clause, before }: Token,
  label: Label | undefined,
  check: NameCheck,
  previous: Mention | undefined,
): boolean {
  const isLabelled = label?.tokens.at(-1)?.clause === clause;
  const followsName = previous?.token.clause === clause && /^[\s[\]();,:+]*$/.test(before);
  if (kind === 'exons') {
    // Beside a deletion's own name, "exon 1 deletion" only describes it.
    return (
      previous?.token.clause === clause && before.length < 4 && /del|dup/.test(previous.token.text)
    );
  }
  if (kind === 'dna' && !/^[cg] ?\./i.test(text)) {
    if (/[ACGT]\s*>|_|\d(?:del|dup|ins|inv)|[ACGT]\[/i.test(text)) return false;
    if (followsName && before === ';') return false;
    return !(hasPrefix(text) || isLabelled || followsName) || /[=\]]$/.test(text);
  }
  if (kind === 'protein' && !/^p ?\./i.test(text)) {
    if (/^p?\(?[a-z]{3,4}\d\S*$/i.test(text) && !/\d[a-z]$/.test(text)) return false;
    const fits = check.status !== 'invalid' || check.candidates.length > 0;
    if (followsName && /^[A-Z]/.test(text)) return !fits && !/\d\d/.test(text);
    if (!/\d\d/.test(text)) return true;
    return /^p?[A-Z]/.test(text) ? !(fits || isLabelled) : !(fits && isLabelled);
  }
  return false;
}
