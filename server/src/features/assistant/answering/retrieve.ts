import { GENE, tokenize, toTerms } from '../../../platform/language';
import type { Language } from '../../../shared/languages';
import type { AnswerSearch, Hit } from './answer-search';
import { CONVINCING } from './confidence';
import { listedTerms, VOCABULARY } from './vocabulary';

export interface Retrieval {
  hits: Hit[];
  /** The best hit, when it is safe to present as the answer. */
  confident: Hit | undefined;
  /** The question names a gene, disease or subject that no entry is about. */
  isOtherSubject: boolean;
}

const OTHER_SUBJECT: Retrieval = { hits: [], confident: undefined, isOtherSubject: true };

/** Symbols such as KCNQ2, ABCA4, CEP290 or USH2A, and the common ones that have no digit. */
const GENE_LIKE =
  /^(?:[a-zа-я]{2,7}\d{1,3}[a-z]?\d?|kv\d+\.\d|kcn[a-z]|rpgr|rho|chm|crx|eys|cftr|brca|mthfr)$/;

/** The phrases that an entry must be about to answer: other genes, diseases and subjects. */
function namedSubjects(words: string[], search: AnswerSearch, language: Language): string[][] {
  const genes = words.filter((word) => word !== GENE && GENE_LIKE.test(word));
  // No list names every illness, but most of their names end alike.
  const illnesses = VOCABULARY[language].illnessNames
    .find(words)
    .flatMap(([at]) => toTerms([words[at!]!], language))
    .filter((term) => !search.recognises(term));
  return [
    ...[...illnesses, ...genes.filter((gene) => !search.mentions(gene))].map((term) => [term]),
    ...listedTerms(VOCABULARY[language].otherSubjects, words, language),
  ];
}

export function retrieve(message: string, search: AnswerSearch, language: Language): Retrieval {
  const words = tokenize(message, language);
  const hits = search.search(words);
  const [best] = hits;
  const required = namedSubjects(words, search, language);
  // An entry that names another gene in passing cannot say anything more about that gene.
  const asksMoreOfOtherGene =
    !words.includes(GENE) &&
    words.some((word) => GENE_LIKE.test(word) && !/^(?:kv|kcnb1)/.test(word)) &&
    (best?.signals.coverage ?? 1) < 0.7;
  const isAboutThem = required.length === 0 || (best && search.isAbout(best.entry, required));
  if (asksMoreOfOtherGene || !isAboutThem) return OTHER_SUBJECT;
  return {
    hits,
    confident: best && best.chance >= CONVINCING ? best : undefined,
    isOtherSubject: false,
  };
}
