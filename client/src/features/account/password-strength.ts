/** The first things a guesser tries, in our three languages and on this site. */
const OBVIOUS =
  /password|passw0rd|senha|пароль|qwerty?|йцукен|asdf|abcd|kcnv2|0?1234(5(6(7(89?0?)?)?)?)?/gi;

/** A hint, never a rule. Length is what counts, less what is obvious or repeated. */
export function strengthOf(password: string): 'weak' | 'fair' | 'strong' {
  const unguessed = password.replace(OBVIOUS, '?').replace(/(.{1,8}?)\1+/gu, '$1');
  const length = [...unguessed].length;
  if (length < 9 || /^\d+$/.test(password)) return 'weak';
  return length < 14 ? 'fair' : 'strong';
}
