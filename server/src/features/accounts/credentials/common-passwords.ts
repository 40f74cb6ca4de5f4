const RUSSIAN_KEYS = 'йцукенгшщзхъфывапролджэячсмитьбюё';
const SAME_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`";

/** The list leaves these out, as its own library finds them by rule. */
const RUNS = ['01234567890', 'abcdefghijklmnopqrstuvwxyz', SAME_KEYS].flatMap((run) => [
  run,
  [...run].reverse().join(''),
]);
const REPEATS = /^(.{1,4})\1+$/u;
/** What people add to a word when a site asks for a digit or a sign. */
const PADDING = /(1|12|123|1234|12345|123456)?[!.@#*]?$/;

/** Read on first use, as only a public site needs it. */
let listed: Promise<Set<string>> | undefined;

/** Whether a guesser would try it first, in any case and on a Russian keyboard too. */
export async function isCommonPassword(password: string): Promise<boolean> {
  listed ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set(dictionary['passwords-common']),
  );
  const keys = password
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[а-яё]/g, (letter) => SAME_KEYS.charAt(RUSSIAN_KEYS.indexOf(letter)));
  const common = await listed;
  if (common.has(keys) || common.has(keys.replace(PADDING, ''))) return true;
  return REPEATS.test(keys) || RUNS.some((run) => run.includes(keys));
}
