import { note } from '../notes';
import { compareProteinNames } from '../protein/check-protein';
import { canonicalProteinName } from '../protein/protein-name';
import type { GeneReference } from '../reference/gene-reference';
import type { NameCheck } from '../result';
import type { Mention, ScannedText } from './mentions';
import { nameOf } from './read-name';
import type { Token } from './scan';

/** One variant, and every name that the text gives it. */
export interface Group {
  check: NameCheck;
  tokens: Token[];
}

/** How far a name or a word may stand from the variant that it describes. */
const REACH = 120;
/** A capital Е is Latin by now. */
const CONJUNCTION = /(?:^|[\s,)\]])(?:and|or|e|ou|и|или|&|\+)(?=[\s([]|$)/i;

export function groupMentions(scanned: ScannedText, reference: GeneReference): Group[] {
  const { text, mentions } = scanned;
  const groups: Group[] = [];
  const byName = new Map<string, Group>();
  const byToken = new Map<Token, Group>();
  const join = (group: Group, token: Token): void => {
    group.tokens.push(token);
    byToken.set(token, group);
  };
  const open = ({ token, check }: Mention): void => {
    const key = `${check.otherGene ? JSON.stringify(check.problems) : ''}${nameOf(check) || token.text}`;
    let group = byName.get(key);
    if (!group) {
      group = { check: { ...check, input: token.text }, tokens: [] };
      byName.set(key, group);
      groups.push(group);
    }
    join(group, token);
  };

  // DNA names come first: the others accompany them, before or after.
  for (const mention of mentions) {
    if (mention.token.kind !== 'protein' && mention.token.kind !== 'rsId') open(mention);
  }
  const byPrediction = new Map(groups.map((group) => [group.check.protein, group]));
  for (const kind of ['protein', 'rsId']) {
    for (const [index, mention] of mentions.entries()) {
      if (mention.token.kind !== kind) continue;
      const near = neighbours(mentions, index, byToken);
      const host =
        kind === 'protein'
          ? attachProtein(mention, near, byPrediction, text, reference)
          : attachRsId(mention, near, text);
      if (host) join(host, mention.token);
      else open(mention);
    }
  }

  return groups.sort((a, b) => a.tokens[0]!.start - b.tokens[0]!.start);
}

function gapBetween(a: Token, b: Token, text: string): string | null {
  const [from, to] = a.start < b.start ? [a.end, b.start] : [b.end, a.start];
  return to - from > REACH ? null : text.slice(from, to);
}

interface Neighbour {
  token: Token;
  group: Group;
}

/** The variants named around a mention: those before it, nearest first, then those after. */
function neighbours(mentions: Mention[], index: number, byToken: Map<Token, Group>): Neighbour[] {
  const found: Neighbour[] = [];
  for (const step of [-1, -2, -3, -4, 1, 2]) {
    const other = mentions[index + step];
    const group = other && byToken.get(other.token);
    if (group && group.check.otherGene === mentions[index]!.check.otherGene) {
      found.push({ token: other.token, group });
    }
  }
  return found;
}

function attachProtein(
  { token, check }: Mention,
  near: Neighbour[],
  byPrediction: Map<string | null, Group>,
  text: string,
  reference: GeneReference,
): Group | undefined {
  const stated = canonicalProteinName(token.text);
  if (!stated) return undefined;
  const agreement = ({ check }: Group) => compareProteinNames(stated, check.protein, reference);
  const hosts = near.filter(({ group }) => group.tokens[0]!.kind !== 'protein');

  let host = hosts.find(({ group }) => agreement(group) === 'agrees')?.group;
  if (!host && !check.otherGene) host = byPrediction.get(stated);
  // A name that disagrees may well be the second variant, unless it is written as a gloss.
  host ??= hosts.slice(0, 1).find(({ token: other, group }) => {
    const gap = gapBetween(other, token, text);
    if (gap === null || group.check.statedProtein) return false;
    if (/^[ \t:)\]]*[([]*$/.test(gap)) return true;
    return group.check.otherGene && !CONJUNCTION.test(gap);
  })?.group;
  if (!host) return undefined;

  host.check.statedProtein ??= stated;
  if (agreement(host) === 'contradicts') {
    host.check.notes.push(note('PROTEIN_CONTRADICTS', { stated, computed: host.check.protein! }));
  }
  return host;
}

function attachRsId({ token, check }: Mention, near: Neighbour[], text: string): Group | undefined {
  const rsId = token.text.toLowerCase().replace(' ', '');
  const hosts = near.filter(({ token: other, group }) => {
    const gap = gapBetween(other, token, text);
    return gap !== null && !CONJUNCTION.test(gap) && (group.check.rsId ?? rsId) === rsId;
  });
  const host =
    hosts.find((it) => it.token.clause === token.clause) ??
    // On a line of its own, it needs a caption such as "dbSNP:" to belong to the variant above.
    hosts.find((it) => it.token.start < token.start && /:\s*$/.test(token.before));
  if (host) host.group.check.rsId = rsId;
  else check.rsId = rsId;
  return host?.group;
}
