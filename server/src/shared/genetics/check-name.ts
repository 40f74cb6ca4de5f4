import { note } from './notes';
import { Gene } from './reference/gene';
import type { GeneReference } from './reference/gene-reference';
import { addRepairs, stoppedBy, type NameCheck } from './result';
import { groupMentions, type Group } from './text/group';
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
  const scanned = findMentions(text, Gene.of(reference));
  if (!scanned) return stoppedBy(note('UNREADABLE'));
  const { mentions } = scanned;
  const groups = mentions.length > 1 ? groupMentions(scanned, reference) : mentions;
  if (groups.length > 1) return checkSeveral(groups, scanned.text);

  const check = groups[0]?.check;
  if (!check) return stoppedBy(note('UNREADABLE'));
  return hasOtherWords(scanned) ? addRepairs(check, [note('SURROUNDING_TEXT')]) : check;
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

/** `c.[a;b]` is one allele and may be one record. Anything else is a question. */
function checkSeveral(groups: Pick<Group, 'check'>[], text: string): NameCheck {
  const checks = groups.map(({ check }) => check);
  const parts = checks.filter(({ readAs }) => !readAs?.startsWith('p.'));
  if (
    ONE_ALLELE.test(text) &&
    parts.length > 1 &&
    parts.every(({ readAs }) => readAs?.startsWith('c.'))
  ) {
    const failed = parts.find(({ status }) => status === 'invalid');
    if (failed) return failed;
    const changes = parts.filter(({ cdna }) => cdna !== 'c.=');
    if (changes.length === 1) return changes[0]!;
    // Not normalised: shifted one by one, neighbouring changes could run into each other.
    const cdna = `c.[${changes.map(({ readAs }) => readAs?.slice(2)).join(';')}]`;
    return stoppedBy(note('SAME_COPY'), { cdna, readAs: cdna, type: 'OTHER' });
  }
  const candidates = checks.filter(({ status }) => status !== 'invalid').map(nameOf);
  return stoppedBy(note('SEVERAL_NAMES', { count: checks.length }), {
    candidates,
    otherGene: checks.every(({ otherGene }) => otherGene),
  });
}
