/** Lower case without accents or apostrophes; ё is е and ъ is ь, but й stays for the stemmer. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replaceAll('и\u0306', 'й')
    .replace(/[\p{M}\p{Cf}'’`]/gu, '')
    .replaceAll('ъ', 'ь');
}

/** Optimal string alignment distance, or `limit + 1` when it is greater than `limit`. */
export function editDistance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return limit + 1;
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const current = [row];
    for (let column = 1; column <= b.length; column++) {
      const swapped = row > 1 && a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      current[column] = Math.min(
        previous[column]! + 1,
        current[column - 1]! + 1,
        previous[column - 1]! + (a[row - 1] === b[column - 1] ? 0 : 1),
        swapped ? twoBack[column - 2]! + 1 : Infinity,
      );
    }
    if (Math.min(...current) > limit) return limit + 1;
    [twoBack, previous] = [previous, current];
  }
  return Math.min(previous[b.length]!, limit + 1);
}

/** Stemmers leave derived words apart, as with "sequenciar" and "sequenciamento". */
function sharesRoot(a: string, b: string): boolean {
  const root = Math.max(7, Math.min(a.length, b.length) - 2);
  return a.length >= root && a.slice(0, root) === b.slice(0, root);
}

/** The known term that this one is most likely a misspelling of, or the term itself. */
export function closestTerm(term: string, knownTerms: Iterable<string>): string {
  const limit = term.length >= 9 ? 2 : 1;
  let best = term;
  let least = limit + 1;
  for (const known of knownTerms) {
    if (known[0] !== term[0] || known.length < 5) continue;
    // A misspelt ending also escapes the stemmer, leaving a longer or shorter stem.
    const sameStart =
      Math.abs(known.length - term.length) <= (known.length > 5 ? 3 : 1) &&
      (term.startsWith(known) || known.startsWith(term));
    const distance = sameStart || sharesRoot(term, known) ? 1 : editDistance(term, known, limit);
    if (distance < least) [best, least] = [known, distance];
  }
  return best;
}
