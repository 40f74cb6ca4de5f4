import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { cleanText, SHORT_TEXT } from '../../shared/validation/fields';
import { RequestError } from '../request-error';

/** Without the quotes around it, or a Russian ending: "школа" must find "школе", and "ребёнка" "ребёнок". */
function stemOf(word: string): string {
  const bare = word.replace(/^["'«“]+|["'»”,;!?]+$/g, '') || word;
  return bare
    .replace(/(?<=^[а-яё]{4,})[аеёиоуыэюяйь]{1,2}$/i, '')
    .replace(/(?<=^[а-яё]{5,})[ое]?к$/i, '');
}

export function cleanSearch(search: string | null | undefined): string {
  const words = cleanText(search ?? '');
  if (words.length <= SHORT_TEXT) return words;
  throw new RequestError('BAD_USER_INPUT', `A search takes at most ${SHORT_TEXT} characters.`);
}

/**
 * Keeps the rows whose columns hold every word of the search, whatever the case and accents:
 * "visao" finds "visão", and "ребенок" finds "ребёнок". `%` and `_` are plain characters.
 */
export function whereWordsMatch(
  query: SelectQueryBuilder<ObjectLiteral>,
  columns: string[],
  search: string | null | undefined,
): void {
  whereFoldedWordsMatch(query, `fold_for_search(concat_ws(' ', ${columns.join(', ')}))`, search);
}

/** For LIKE, once `fold_for_search` has folded them. Longest first. */
export function patternsOf(search: string | null | undefined): string[] {
  const words = new Set(cleanSearch(search).split(/\s+/).filter(Boolean));
  return [...words]
    .map((word) => `%${stemOf(word).replace(/[\\%_]/g, '\\$&')}%`)
    .sort((a, b) => b.length - a.length);
}

/** The same, for a large table. `folded` must be spelled as its trigram index is. */
export function whereFoldedWordsMatch(
  query: SelectQueryBuilder<ObjectLiteral>,
  folded: string,
  search: string | null | undefined,
): void {
  const patterns = patternsOf(search);
  if (patterns.length === 0) return;
  // A plain LIKE for the longest word, which the planner can weigh and look up in the index.
  const [longest, ...others] = patterns;
  const rest = `AND ${folded} LIKE ALL (
    ARRAY(SELECT fold_for_search(pattern) FROM unnest(CAST(:others AS text[])) AS pattern))`;
  query.andWhere(`(${folded} LIKE fold_for_search(:longest) ${others.length > 0 ? rest : ''})`, {
    longest,
    others,
  });
}
