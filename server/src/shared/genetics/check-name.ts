import { findOverlap } from './dna/overlap';
import { note } from './notes';
import { Gene } from './reference/gene';
import type { GeneReference } from './reference/gene-reference';
import { addRepairs, stoppedBy, type NameCheck } from './result';
import { groupMentions, type Group } from './text/group';
import { unreadPart } from './text/leftovers';
import { findMentions, type Mention, type ScannedText } from './text/mentions';
import { nameOf } from './text/read-name';
import type { Token } from './text/scan';

/** Enough for a VCF row that spells out a deletion of some thousand bases. */
export const MAX_NAME_LENGTH = 12_000;

/** One pair of brackets around everything, though a repeat inside has its own. */
const ONE_ALLELE = /^[^[]*c\.\[(?:[^[\]]|\[\d+\])+\](?:\s*\(?p\..*)?$/;

/** Reads one variant's name, written any way, and derives all that the reference allows. */
export function checkName(input: string, reference: GeneReference): NameCheck {
  const check =
    input.length > MAX_NAME_LENGTH
      ? stoppedBy(note('TOO_LONG', { limit: MAX_NAME_LENGTH }))
      : checkText(input.trim(), reference);
  check.input = input;
  return check;
}

function checkText(text: string, reference: GeneReference): NameCheck {
  const gene = Gene.of(reference);
  const scanned = findMentions(text, gene);
  if (!scanned?.mentions[0]) return stoppedBy(note('UNREADABLE'));
  const { mentions } = scanned;
  const check = mentions.length > 1 ? checkSeveral(scanned, gene) : scanned.mentions[0].check;
  if (!hasOtherWords(scanned)) return check;

  const part = check.status === 'invalid' ? null : unreadPart(scanned, check, reference);
  if (part) return stoppedBy(note('PART_UNREAD', { part }));
  return isOneAllele(scanned) ? check : addRepairs(check, [note('SURROUNDING_TEXT')]);
}

const isPunctuation = (gap: string): boolean => gap === '' || /^[\s:()[\]]+$/.test(gap);

function isUsed(token: Token, mentions: Mention[]): boolean {
  return (
    token.kind === 'assembly' ||
    mentions.some((it) => it.token === token || it.label?.tokens.includes(token))
  );
}

function hasOtherWords({ text, tokens, mentions }: ScannedText): boolean {
  return (
    !isPunctuation(text.slice(tokens.at(-1)!.end)) ||
    tokens.some((token) => !isPunctuation(token.before) || !isUsed(token, mentions))
  );
}

const changesOf = ({ mentions }: ScannedText): Mention[] =>
  mentions.filter(({ token }) => token.kind !== 'protein');

/** `c.[a;b]`. Any other sign between the changes, such as `(;)`, does not put them on one copy. */
function isOneAllele(scanned: ScannedText): boolean {
  const [, ...later] = changesOf(scanned);
  return (
    later.length > 0 &&
    ONE_ALLELE.test(scanned.text) &&
    later.every(({ token }) => /^\s*;\s*$/.test(token.before))
  );
}

function checkAllele(parts: NameCheck[], gene: Gene): NameCheck {
  const failed = parts.find(({ status }) => status === 'invalid');
  if (failed) return failed;
  const changes = parts.filter(({ cdna }) => cdna !== 'c.=');
  if (changes.length < 2) return changes[0] ?? parts[0]!;
  // Not normalised: shifted one by one, neighbouring changes could run into each other.
  const names = changes.map(({ readAs }) => readAs ?? '');
  if (!names.every((name) => name.startsWith('c.'))) return stoppedBy(note('UNREADABLE'));
  const overlap = findOverlap(names, gene);
  if (overlap) return stoppedBy(overlap);
  const cdna = `c.[${names.map((name) => name.slice(2)).join(';')}]`;
  return stoppedBy(note('SAME_COPY'), { cdna, readAs: cdna, type: 'OTHER' });
}

/** One allele, or one variant under several names, may be one record. Anything else is a question. */
function checkSeveral(scanned: ScannedText, gene: Gene): NameCheck {
  const checksOf = (all: Pick<Group, 'check'>[]): NameCheck[] => all.map(({ check }) => check);
  if (isOneAllele(scanned)) return checkAllele(checksOf(changesOf(scanned)), gene);
  const checks = checksOf(groupMentions(scanned, gene.reference));
  if (checks.length === 1) return checks[0]!;
  const candidates = checks.filter(({ status }) => status !== 'invalid').map(nameOf);
  return stoppedBy(note('SEVERAL_NAMES', { count: checks.length }), {
    candidates,
    otherGene: checks.every(({ otherGene }) => otherGene),
  });
}
