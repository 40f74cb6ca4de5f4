// What letters say around a figure, or in place of one. Each pattern meets lower-case text with е for ё.

export const ACUITY_CATEGORIES = ['CF', 'HM', 'LP', 'NLP'] as const;
/** Counting fingers, hand movement, light perception, and none. */
export type AcuityCategory = (typeof ACUITY_CATEGORIES)[number];

const anyOf = (...patterns: RegExp[]): string =>
  `(?:${patterns.map(({ source }) => source).join('|')})`;

/** Only a whole text counts, so that "cannot count fingers" is never read as counting them. */
export const CATEGORY_WORDS: Record<AcuityCategory, string> = {
  CF: anyOf(
    /c\.?f\.?|f\.?c\.?|count(?:s|ing)? fingers?|fingers? count(?:ing)?/,
    /(?:счет|сч\.?|считает) ?пальц(?:ев|ы|\.)/,
    /c\.?d\.?|(?:conta(?:r|gem)?(?: de)?)[ -]dedos/,
  ),
  HM: anyOf(
    /h\.?m\.?|hand (?:movement|motion)s?/,
    /движ(?:\.|ени[ея])? ?рук[и]?/,
    /m\.?m\.?|mov(?:\.|imentos?) ?d[ea]s? m[ãa]os?|(?:percep[çc][ãa]o de )?vultos?/,
  ),
  LP: anyOf(
    /l\.?p\.?|p\.?l\.?|light perception(?: only)?|perception of light/,
    /светоощущение(?: с (?:не)?правильной (?:свето)?проекцией(?: света)?)?|1\/∞/,
    /(?:1\/∞ )?(?:pr?\.?|proectio) ?(?:l\.?|lucis)? ?(?:in)?certae?/,
    /percep[çc][ãa]o (?:de luz|luminosa)/,
  ),
  NLP: anyOf(
    /n\.?l\.?p\.?|n\.?p\.?l\.?|no (?:light perception|perception of light|pl|lp)/,
    /н[оу]ль|(?:0 )?\(н[оу]ль\)|нет светоощущения|светоощущени[ея] (?:нет|отсутствует)/,
    /s\.?p\.?l\.?|sem pl|(?:sem|aus[êe]ncia de) (?:percep[çc][ãa]o|presen[çc]a) (?:de luz|luminosa)/,
  ),
};

export const AT_THE_FACE = anyOf(
  /(?:at|close to|near) (?:the )?face/,
  /(?:у|возле|около) лица/,
  /(?:junto|pr[óo]ximo) (?:ao|do) rosto/,
);
export const AT = anyOf(/at|@/, /на|с|с расстояния/, /a|à/);
export const METRES_IN: [unit: RegExp, metres: number][] = [
  [/^(?:m|м|met(?:re|er|ro)s?|метр(?:а|е|ах|ов)?)\.?$/, 1],
  [/^(?:cm|см)\.?$/, 0.01],
  [/^(?:ft\.?|foot|feet)$/, 0.3],
];

export const EYE_WORDS = {
  RIGHT: anyOf(/o\.?d\.?|r\.?e\.?|r|right(?: eye)?/, /од|правый(?: глаз)?/, /olho direito/),
  LEFT: anyOf(/o\.?[se]\.?|l\.?e\.?|l|left(?: eye)?/, /ос|левый(?: глаз)?/, /olho esquerdo/),
};
export const HEADING = anyOf(/vis(?:us)?\.?|(?:bc)?va|av/);

/** The last kind says that glasses make no difference. */
export const GLASSES_WORDS = {
  WITH_GLASSES: anyOf(
    /cc|aided|corrected|with (?:glasses|correction)/,
    /с[/.]? ?к\.?|с коррекцией|в очках/,
    /c\/c|com (?:corre[çc][ãa]o|[óo]culos)/,
  ),
  WITHOUT_GLASSES: anyOf(
    /sc|unaided|uncorrected|without (?:glasses|correction)/,
    /б[/.]? ?к\.?|без коррекции|без очков/,
    /s\/c|sem (?:corre[çc][ãa]o|[óo]culos)/,
  ),
  EITHER: anyOf(/н[/.]? ?к\.?|n[/.]? ?k\.?|не корр(?:\.|игирует(?:ся)?)?/),
};

/** A figure may name its own notation. */
export const NOTATION_WORDS = {
  LOGMAR: anyOf(/log ?mar/),
  LETTERS: anyOf(/(?:etdrs )?(?:letters?|letras?|букв[аы]?|знак(?:а|ов)?)|etdrs/),
};
