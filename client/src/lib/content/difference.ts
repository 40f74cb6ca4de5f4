import { diffArrays } from 'diff';

export interface Piece {
  text: string;
  isChanged: boolean;
}

/** Past this, two texts have little in common, and comparing on would freeze a cheap phone. */
const MOST_EDITS = 400;

/** Without the paragraphs that both begin and end with. */
function differingParts(before: string, after: string): [string, string] {
  const [old, now] = [before.split('\n'), after.split('\n')];
  const areAlike = (at: number): boolean =>
    old.length > 0 && now.length > 0 && old.at(at) === now.at(at);
  while (areAlike(0)) [old, now].forEach((lines) => lines.shift());
  while (areAlike(-1)) [old, now].forEach((lines) => lines.pop());
  return [old.join('\n').trim(), now.join('\n').trim()];
}

/** Where two texts differ, each in pieces that mark the words which the other lacks. */
export function differenceOf(before: string, after: string): { old: Piece[]; now: Piece[] } {
  const [old, now] = differingParts(before, after);
  const wordsOf = (text: string): string[] => text.match(/\S+|\s+/g) ?? [];
  const whole = (text: string): Piece[] => (text ? [{ text, isChanged: false }] : []);
  const parts = old && now && diffArrays(wordsOf(old), wordsOf(now), { maxEditLength: MOST_EDITS });
  if (!parts) return { old: whole(old), now: whole(now) };

  const without = (other: 'added' | 'removed'): Piece[] =>
    parts
      .filter((part) => !part[other])
      .map(({ value, added, removed }) => ({ text: value.join(''), isChanged: added || removed }));
  return { old: without('added'), now: without('removed') };
}
