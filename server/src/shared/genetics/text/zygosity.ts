import type { Token } from './scan';

/**
 * `homozygousByRepetition`: the name is merely typed twice in a row.
 * `unclear`: the text hints at a second changed copy, but does not say that it has this change.
 */
export type Zygosity = 'homozygous' | 'homozygousByRepetition' | 'heterozygous' | 'unclear';

const anyWord = (words: string): RegExp => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'iu');

/** Further from the word, `no` is Portuguese for "in the". */
const NEGATION = anyWord(
  "no(?= (?:known |reported )?$)|not|non|never|\\p{L}+n['’]t|absent|without|zero|" +
    'не|нет|ни|без|отсутств\\p{L}*|não|nunca|nenhum\\p{L}?|sem|aus[eê]n\\p{L}*',
);
const SUPPOSITION = anyWord(
  'if|whether|or|may|might|could|maybe|sure|если|ли|или|возможно|se|ou|talvez|pode',
);
const OTHER_PEOPLE = anyWord(
  'gnomad|exac|topmed|clinvar|databases?|populations?|controls|patients|individuals|families|cases|' +
    'literature|reported|described|published|previously|been (?:seen|observed|found)|' +
    'популяц\\p{L}*|баз[аеы]х?|пациентов|больных|литератур\\p{L}*|описан\\p{L}*|ранее|' +
    'popula[cç]\\p{L}*|pacientes|indivíduos|literatura|descrit\\p{L}*|relatad\\p{L}*',
);
const PLURAL = /(?:zygotes|zigot[oa]s|зигот|зиготами|зиготах)$/i;
const COUNT_AFTER = /^(?: (?:count|alleles?))?(?: ?[:=] ?\d+| 0)(?![\w>+-])/i;
const COMPOUND = /compound|comp[ .-]+het|compost[oa]|компаунд|сложн|in trans/i;
const PHRASE_END = /[,;()\n]|[.!?]\s/;

/**
 * What a word says of the person tested. Null if it denies or counts, as in "no homozygotes".
 * `from` and `to` bound the text that may be about it.
 */
export function readZygosity(word: Token, text: string, from: number, to: number): Zygosity | null {
  const sentence = text
    .slice(from, word.start)
    .split(/[;\n]|[.!?]\s/)
    .at(-1)!;
  const before = sentence.split(PHRASE_END).at(-1)!;
  const rest = text.slice(word.end, to);
  const after = rest.split(PHRASE_END)[0]!;

  if (PLURAL.test(word.text) || /(?:^|[\s:=])0 $/.test(before) || COUNT_AFTER.test(after)) {
    return null;
  }
  if (SUPPOSITION.test(before) || /^(?:\?| (?:or|или|ou) )/.test(rest)) return 'unclear';
  // A denial some words away may be about something else.
  if (NEGATION.test(before))
    return NEGATION.test(before.split(' ').slice(-4).join(' ')) ? null : 'unclear';
  if (OTHER_PEOPLE.test(`${sentence} ${after}`) || /^: ?(?:no|нет|não)/i.test(after)) {
    return 'unclear';
  }
  if (/^(?:bi|би)/i.test(word.text)) return 'unclear';
  if (!/^(?:het|гет)/i.test(word.text)) return 'homozygous';
  return COMPOUND.test(before + word.text + after) ? 'unclear' : 'heterozygous';
}
