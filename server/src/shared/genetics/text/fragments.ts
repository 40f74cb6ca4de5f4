import { hasPrefix } from './repair-dna';
import type { Token } from './scan';

const REACH = 60;

/** A number that runs into a name with no prefix, or the start of a name that stops short of it. */
const BEFORE = /(?:[cg]\. ?[-*(\d]\S*(?: \S{1,3})? ?|\S*\d[^\s\w]{1,2})$/i;
/** A count, a second edit or other bases. */
const AFTER =
  /(?:[([][\d?_]+[)\]]|[ ,;/+&-]{0,3}(?:and )?(?:ins|del|dup|inv) ?[ACGT\d]+\b|[\^/]+[ACGT]+\b)\S{0,60}/y;
const INSERTED = /ins ?[ACGT]{1,200}$/;
const MORE_INSERTED = /[\s-][ACGT]{2,}\b\S{0,60}/y;

/**
 * A DNA name that is only a piece of something longer names some other variant: `c.1016,1024del`
 * is not `c.1024del`. Makes such a token the broken whole, and tells whether it did.
 */
export function joinFragments(token: Token, text: string, next: Token | undefined): boolean {
  if (token.kind !== 'dna') return false;
  const before = hasPrefix(token.text) ? '' : (BEFORE.exec(token.before.slice(-REACH))?.[0] ?? '');
  AFTER.lastIndex = MORE_INSERTED.lastIndex = token.end;
  const after =
    (AFTER.exec(text) ?? (INSERTED.test(token.text) ? MORE_INSERTED.exec(text) : null))?.[0] ?? '';
  const start = token.start - before.length;
  const end = Math.min(token.end + after.length, next?.start ?? text.length);
  if (start === token.start && end === token.end) return false;
  Object.assign(token, { kind: 'broken', start, end, text: text.slice(start, end) });
  return true;
}
