import type { Language } from '../../../shared/languages';
import { accountsForAll, isConvincing, leadOf } from './confidence';
import type { AnswerSearch, Hit } from './answer-search';
import type { PhraseList } from './phrase-list';
import { toTerms } from './terms';
import { GENE, tokenize } from './tokenize';
import { VOCABULARY } from './words';

export interface Retrieval {
  hits: Hit[];
  /** The best hit, when it is safe to present as the answer. */
  confident: Hit | undefined;
  /** The question names a gene, disease or subject that no entry is about. */
  isOtherSubject: boolean;
  /** The hits answer only the message's closing question. */
  isPartial?: boolean;
}

const CLEAR_LEAD = 1.8;
const OTHER_SUBJECT: Retrieval = { hits: [], confident: undefined, isOtherSubject: true };

/** Symbols such as KCNQ2, ABCA4, CEP290 or USH2A, and the common ones that have no digit. */
const GENE_LIKE =
  /^(?:[a-zа-я]{2,7}\d{1,3}[a-z]?\d?|kv\d+\.\d|kcn[a-z]|rpgr|rho|chm|crx|eys|cftr|brca|mthfr)$/;

/** The terms that an entry must be about to answer: other genes, diseases and subjects. */
function namedSubjects(words: string[], search: AnswerSearch, language: Language): string[] {
  const genes = words.filter((word) => word !== GENE && GENE_LIKE.test(word));
  // No list names every illness, but most of their names end alike.
  const illnesses = VOCABULARY[language].illnessNames
    .find(words)
    .flatMap(([at]) => toTerms([words[at!]!], language))
    .filter((term) => !search.recognises(term));
  return [
    ...illnesses,
    ...genes.filter((gene) => !search.mentions(gene)),
    ...listedTerms(VOCABULARY[language].otherSubjects, words, language),
  ];
}

function listedTerms(list: PhraseList, words: string[], language: Language): string[] {
  return list.find(words).flatMap((match) => {
    const phrase = match.map((at) => words[at]!);
    const terms = toTerms(phrase, language);
    return terms.length > 0 ? terms : phrase;
  });
}

export function retrieve(message: string, search: AnswerSearch, language: Language): Retrieval {
  const words = tokenize(message, language);
  const required = namedSubjects(words, search, language);
  const isOnTopic = VOCABULARY[language].onTopic.occursIn(words);
  const hits = search.search(words);
  const isAboutThem = ([best]: Hit[]): boolean => !!best && search.isAbout(best.entry, required);
  // An entry that names another gene in passing cannot say anything more about that gene.
  const asksMoreOfOtherGene =
    !words.includes(GENE) &&
    words.some((word) => GENE_LIKE.test(word) && !/^(?:kv|kcnb1)/.test(word)) &&
    (hits[0]?.unexplained ?? 0) > 0.5;
  if (asksMoreOfOtherGene || (required.length > 0 && !isAboutThem(hits))) return OTHER_SUBJECT;
  const asides = listedTerms(VOCABULARY[language].asides, words, language);
  if (asides.length > 0 && !(hits[0] && search.isAbout(hits[0].entry, asides))) {
    // "We let him have a tablet. Did I cause it?": the question must hold up without the aside.
    const found = closingQuestions(message)
      .map((question) => retrieve(question, search, language))
      .find(({ confident }) => confident && confident.entry === hits[0]?.entry);
    return found ? { ...found, isPartial: true } : OTHER_SUBJECT;
  }
  const whole = {
    hits,
    confident: isConvincing(hits, isOnTopic) ? hits[0] : undefined,
    isOtherSubject: false,
  };
  // A clear winner stands: in "she trips at dusk, is that typical?" the story is the question.
  const isClear = !!whole.confident && leadOf(hits) >= CLEAR_LEAD;
  if (isClear || accountsForAll(whole.confident)) return whole;

  // A story followed by a question: the story's words should not count against the answer. With
  // no sign of our subject, though, an unknown word in the story may be what is asked about.
  if (!isOnTopic && (hits[0]?.unknownTerms ?? 0) > 0) return whole;
  for (const question of closingQuestions(message)) {
    const asked = tokenize(question, language);
    const narrowed = search.search(asked);
    const best = narrowed[0];
    if (!best || !isAboutThem(narrowed) || !isConvincing(narrowed, true)) continue;
    // "Is that true?" says nothing without its story.
    const standsAlone = best.likeness >= 0.8 && (best.evidence > 0 || asked.includes(GENE));
    const agrees = best.entry === hits[0]?.entry;
    if (standsAlone || (!whole.confident && (agrees || best.evidence >= 0.6))) {
      return { hits: narrowed, confident: best, isOtherSubject: false, isPartial: true };
    }
  }
  return whole;
}

/** The last question of several sentences, and the last clause of a long one. */
function closingQuestions(message: string): string[] {
  const sentences = message.split(/(?<=[.!?\n])\s/).filter((sentence) => sentence.trim());
  const last = sentences.findLast((sentence) => sentence.includes('?')) ?? sentences.at(-1) ?? '';
  const clause = last.split(', ').at(-1)!;
  return [...(sentences.length > 1 ? [last] : []), ...(clause === last ? [] : [clause])];
}
