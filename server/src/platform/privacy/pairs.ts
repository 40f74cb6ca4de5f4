// A retraction has one subject. For an act between two records it is their ids mixed, which names
// neither to someone who lacks both.

const bytesOf = (id: string): Buffer => Buffer.from(id.replaceAll('-', ''), 'hex');

/** The order matters. Mixing the result with `second` gives `first` back. */
export function pairOf(first: string, second: string): string {
  const mask = bytesOf(second).reverse();
  const hex = Buffer.from(bytesOf(first).map((byte, at) => byte ^ mask[at]!)).toString('hex');
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** The two ids, if both are among these. */
export function findPair(
  pair: string,
  firsts: string[],
  seconds: string[],
): [string, string] | undefined {
  const known = new Set(firsts);
  const second = seconds.find((id) => known.has(pairOf(pair, id)));
  return second ? [pairOf(pair, second), second] : undefined;
}
