// Every word that the reader accepts, by what it means. Any other word makes it ask.
//
// Entries are regular expressions on lower-case text without accents, and `~` is any ending.
// A Russian word of one letter may have been turned into its Latin twin. Add a word only if no
// sentence made of it and the others here could say something else about the person tested.

const raw = String.raw;

const EXON_LIST = raw`\d\d?(?:[ ]?(?:[-_&,]|and|to|e|a|и)[ ]?\d\d?)?`;
const DETECTED =
  '(?:detected|identified|found|(?:выявлен|обнаружен|найден)~|(?:detectad|identificad|encontrad)[ao]s?)';
const FREQUENCY = raw`(?:0[.,]0\d*[ ]?%?|\d(?:[.,]\d+)?e-\d\d?)`;
const zygosity = (latin: string, russian: string): string => `
  ${latin}zygous, ${latin}zygote, ${latin}zygosity, ${latin}zygously, ${latin}, ${latin.slice(0, 3)},
  ${latin}zigose, ${latin}zigot[ao], ${latin}zigotic[ao]s?,
  ${russian}зигот[аеуы], ${russian}зиготн~, ${russian}, ${russian.slice(0, 3)}`;

/** These say something that a rule must account for. */
const STATEMENTS = {
  heterozygous: raw`${zygosity('hetero', 'гетеро')}, heterozig[oa]t[ao]s,
    heterozygous \((?:1|one) copy\), heterozigose \((?:1|uma) copia\)`,
  homozygous: raw`${zygosity('homo', 'гомо')},
    homozygous \((?:2|two) copies\), homozigose \((?:2|duas) copias\)`,
  oneCopy: 'one copy, uma copia, одной копии, одна копия',
  bothCopies: `(?:two|both) copies, both alleles, from both parents, (?:обеих|двух|две|обе) копи(?:ях|и),
    обоих аллелях, от обоих родителей, (?:duas|ambas as) copias, ambos os alelos, de ambos os pais`,
  genotype: '[acgt][/|][acgt], [01][/|][01]',
  absent: `not (?:${DETECTED}|present), absent, не ${DETECTED}, отсутствует,
    nao (?:foi )?${DETECTED}, ausente`,
  /** The result is one changed copy, or two different changes. */
  carrier: 'carrier, носитель, носительство, носителем',
  compound: `compound het(?:erozyg(?:ous|ote|osity))?, компаунд[- ]гетерозигот~,
    heterozig(?:ose|ot[ao]) compost[ao]`,
  one: 'one, один',
  two: 'two, both, in trans, два, две, оба, [вb] транс-положении, duas, dois, ambas, em trans',
  ordinal: raw`(?:variant|result|finding|вариант|variante|resultado) #?[1-9](?![.,/]?\d)`,
  origin: `(?:ma|pa)ternal(?:ly inherited)?, inherited from (?:the |his |her )?(?:mother|father),
    унаследован~ от (?:матери|отца), herdad[ao] (?:da mae|do pai), (?:origem )?(?:ma|pa)terna`,
  patient: 'patient, proband, this individual, пациент(?:а|ка|ки)?, пробанда?, paciente, probando',
  relative: `my (?:son|daughter|child), i (?:am|have), he, she, ele, ela, meu filho, minha filha,
    [уy] (?:меня|(?:моего )?(?:сына|ребенка)|(?:моей )?дочери)`,
  /** The variant is named as what was looked for, which is not yet a result. */
  sought: 'tested, testing, familial, targeted, семейный, искомый, familiar, pesquisa, pesquisada',
  loss: 'deletion, deleted, del, loss, делеци[яиюей]+, delecao, perda',
  gain: 'duplication, duplicated, dup, дупликаци[яиюей]+, duplicacao',
  large: `large, gross, partial, multi-?exon(?:ic)?, (?:протяженн|крупн|больш|частичн)(?:ая|ой|ую),
    grande, extensa, parcial`,
  whole: `(?:whole|entire|full|complete)[ -](?:gene|coding (?:sequence|region)), whole, entire,
    всего гена, всей кодирующей (?:последовательности|области), полная,
    todo o gene, gene inteiro, toda a (?:regiao|sequencia) codificante, completa, total`,
  number: raw`\d\d?`,
  /** These describe a variant, which must then be one of those named. */
  missense: 'missense, миссенс(?:-вариант)?',
  nonsense: 'nonsense, stop[ _-]gain(?:ed)?, нонсенс(?:-вариант)?, sem sentido',
  frameshift: 'frameshift(?: deletion| duplication)?, сдвиг[у]? рамки считывания',
  inFrame: 'in-?frame(?: deletion| duplication)?',
  intronic: raw`splice(?: site| donor| acceptor)?, (?:intron|интроне) \d\d?`,
  inExon: raw`in exon \d\d?, exon \d\d? of \d\d?, экзоне \d\d?, \d\d?(?:-?м)? экзоне`,
  /** A second one may begin another person's result. */
  sex: 'male, female, мужской, женский, masculino, feminino',
  born: 'dob, date of birth, дата рождения, data de nascimento',
  sign: raw`[+/&], \(;\)`,
  otherAllele: raw`\][ ]?;[ ]?\[?`,
};

/** These change nothing by themselves. */
const FILLERS = {
  and: 'and, и, e',
  link: `the, this, in, of, for, on, at, is, are, was, were, has, got, carries, as, state, gene,
    [вb], [уy], ген[ае]?, состоянии, форме, был[аи]?, является,
    o, os, as, de, d[ao]s?, em, na, nas, foi, foram, tem, para, estado, esta,
    no(?= gene [a-z]+\\d), no(?= exon \\d\\d?(?: do | em |,))`,
  found: `${DETECTED}, present, positive, confirmed, observed, подтвержден~, положительный,
    presente, presenca, positivo, observad[ao]s?, confirmad[ao]s?, apresenta`,
  caption: `zygosity, genotype, gt, result, status, conclusion, зиготность, генотип, результат, статус,
    заключение, zigosidade, genotipo, resultado, conclusao`,
  variant: 'variant, mutation, вариант[а]?, мутаци[яию], variante, mutacao',
  exons: raw`(?:exons?|ex\.?|экзон(?:а|ов|ы)?)[ ]?${EXON_LIST}(?! of \d), ${EXON_LIST}(?:-?го)? экзон(?:а|ов)`,
  /** What follows these is about the variant in general, and not about this person. */
  general: `associated with, consistent with, (?:ассоциирован|связан)~ [сc], associad[ao]s? ao?,
    compativel com, (?:allele |population )?frequency, частота(?: аллеля)?, frequencia(?: alelica)?,
    gnomad(?: af| frequency)?:? (?:absent|not found|отсутствует|ausente|${FREQUENCY}),
    (?:absent (?:from|in)|отсутствует [вb]|ausente (?:no|do)) gnomad`,
  word: raw`
    a, an, by, which, um, uma, que, como, por, n/a, н/д,
    variants, mutations, results, findings?, summary, interpretation, change, sequence, genes,
    варианты, мутации, результаты, интерпретация, изменение, замена, нуклеотидной последовательности,
    variantes, mutacoes, resultados, interpretacao, alteracao,

    transcript, refseq, c?dna, hgvs[cp]?, nomenclature, nucleotide, protein, amino acid, genomic, coding,
    position, location, coordinates, chromosome, exon, intron, dbsnp, rsid, type, effect, consequence,
    транскрипт, к?днк, белок, белка, белке, ак, аминокислот~, положение, позиция, координаты, хромосома,
    экзон, тип, эффект, глубина(?: прочтения)?, покрытие, depth, coverage,
    transcrito, nomenclatura, proteina, posicao, localizacao, genomica, cromossomo, tipo, efeito,

    loss[ -]of[ -]function, perda de funcao, substitution, snv, приводящ~ [кk], promove, substituicao,
    premature (?:stop|termination) codon, (?:появлению|образованию) (?:сайта )?преждевременно~,
    терминации трансляции, стоп-кодон[а]?, codon de parada(?: prematuro)?, aminoacido,

    class(?: [1-5])?, classification, classified, acmg(?:/amp)?, criteria, clinical, significance,
    (?:likely )?(?:pathogenic|benign), pathogenic[ ]?/[ ]?likely pathogenic, pathogenicity, vo?us,
    uncertain (?:clinical )?significance, (?:pvs|ps|pm|pp|ba|bs|bp)\d(?:_[a-z]+)?,
    класс, классификация, клиническ~, значимость, (?:вероятно[ -])?(?:патогенн|доброкачественн)~,
    (?:неопределенн|неизвестн|неясн)~ (?:клиническ~ )?значени~, критерии,
    classificacao, classificad[ao], classe, criterios, significado (?:clinico )?incerto,
    (?:provavelmente )?(?:patogenic|benign)[ao]s?,

    inheritance, autosomal recessive, ar(?![ ]*#), disease, condition, phenotype, diagnosis, retinopathy,
    (?:retinal )?cone(?:-rod)? dystrophy(?: (?:type )?3b)?, retinal dystrophy, rcd3b,
    with supernormal rod (?:responses?|erg|electroretinogram), o?mim:?[ ]?[#*]?[ ]?\d{6}, omim,
    наследовани[ея], аутосомно-рецессивн~, заболевание, фенотип, диагноз, ретинопати~,
    колбочков~ дистрофи~, дистрофи~ (?:колбочек|сетчатки), heranca, autossomic[ao] recessiv[ao],
    doenca, fenotipo, diagnostico, retinopatia, distrofia de (?:cones|retina),

    genetic, molecular, test, report, laboratory, panel, sequencing, (?:whole )?(?:exome|genome), sanger,
    ngs, method, specimen, sample, (?:peripheral |whole )?blood, saliva, sex,
    date, генетическ~, анализа?, исследовани[ея], лаборатория, панель, секвенировани~,
    экзома, по сэнгеру, метод, (?:био)?материал, (?:венозная )?кровь, пол,
    дата, genetico, teste, exame, laudo, laboratorio, painel, sequenciamento, exoma,
    metodo, material, amostra, sangue(?: periferico)?, sexo, data,

    \d\d?[./]\d\d?[./]\d{4}, \d{4}-\d\d-\d\d, ${FREQUENCY}, [1-9]\d\d?\d?[xх], 9p24(?:\.2)?,

    no (?:other|additional|second) (?:pathogenic )?variants? (?:was |were )?${DETECTED},
    no (?:large )?deletions? or duplications? (?:was |were )?${DETECTED},
    других (?:патогенных )?вариантов не ${DETECTED}, делеций и дупликаций не ${DETECTED},
    nenhuma outra variante (?:foi )?${DETECTED}, nao foram ${DETECTED} (?:outras variantes|delecoes ou duplicacoes),
    what does (?:it|this|that) mean\??, что это (?:значит|означает)\??, o que (?:isso )?significa(?: isso)?\??`,
};

export type WordKind = keyof typeof STATEMENTS | keyof typeof FILLERS;

export const isFiller = (kind: string): boolean => kind in FILLERS;

const LETTER = 'a-zа-я';

const INSIDE_WORD = new RegExp(`^[${LETTER}\\d]{2}`);

/** Any entry, and any that a word ends with. */
function compile(list: string): [RegExp, RegExp] {
  const entries = list
    .trim()
    .split(/,\s+/)
    // A phrase is tried before the word that it starts with.
    .sort((a, b) => b.length - a.length)
    .map((entry) => entry.replaceAll('~', `[${LETTER}]*`).replace(/ (?![^[]*\])/g, '[ \\t]+'));
  const any = `(?:${entries.join('|')})`;
  return [new RegExp(any, 'y'), new RegExp(`${any}(?![${LETTER}\\d])`, 'y')];
}

const PATTERNS = Object.entries({ ...STATEMENTS, ...FILLERS }).map(
  ([kind, list]) => [kind as WordKind, compile(list)] as const,
);

/** Lower case without accents, letter for letter, so that positions still hold. */
export function fold(text: string): string {
  return text
    .replace(/[A-ZÀ-ÞА-ЯЁ]+/g, (capitals) => capitals.toLowerCase())
    .replace(/[à-ÿё]/g, (letter) => letter.normalize('NFD').charAt(0));
}

/** The longest entry that starts at this place in a folded text. */
export function wordAt(text: string, at: number): { kind: WordKind; length: number } | null {
  let longest: { kind: WordKind; length: number } | null = null;
  for (const [kind, [any, whole]] of PATTERNS) {
    any.lastIndex = whole.lastIndex = at;
    let length = any.exec(text)?.[0].length ?? 0;
    if (length > 0 && INSIDE_WORD.test(text.slice(at + length - 1, at + length + 1)))
      length = whole.exec(text)?.[0].length ?? 0;
    if (length > (longest?.length ?? 0)) longest = { kind, length };
  }
  return longest;
}

const PERSON = raw`(?:\p{Lu}[\p{L}'’.-]*)(?:,? (?:d[aeo]s? )?\p{Lu}[\p{L}'’.-]*){1,4}`;

/** The lines of a letterhead whose values no list could hold: a person's name and a number. */
export const LETTERHEAD = new RegExp(
  raw`(?:^|\t)(?:(?:Patient(?: [Nn]ame)?|Name|Physician|Пациент(?:ка)?|ФИО|Врач|Paciente|Nome|Médic[oa]):[ \t]*${PERSON}|` +
    raw`(?:MRN|(?:Sample |Patient |Report )?ID|Accession|Номер(?: заказа| образца)?|Pedido|Protocolo):[ \t]*[A-Z-]*\d[\w/-]*)(?= *(?:\t|$))`,
  'gmu',
);
