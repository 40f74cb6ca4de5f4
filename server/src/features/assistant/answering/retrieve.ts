import type { Language } from '../../../shared/languages';
import { isConvincing } from './confidence';
import type { EntrySearch, Hit } from './entry-search';
import { toTerms } from './terms';
import { GENE, tokenize } from './tokenize';
import { VOCABULARY } from './words';

export interface Retrieval {
  hits: Hit[];
  /** The best hit, when it is safe to present as the answer. */
  confident: Hit | undefined;
  /** The question names a gene, disease or subject that no entry is about. */
  isOtherSubject: boolean;
}

/** Symbols such as KCNQ2, ABCA4, CEP290 or USH2A, and the common ones that have no digit. */
const GENE_LIKE =
  /^(?:[a-zа-я]{2,7}\d{1,3}[a-z]?\d?|kv\d+\.\d|kcn[a-z]|rpgr|rho|chm|crx|eys|cftr|brca|mthfr)$/;

/** The terms that an entry must be about to answer: other genes, diseases and subjects. */
function namedSubjects(words: string[], search: EntrySearch, language: Language): string[] {
  const genes = words.filter((word) => word !== GENE && GENE_LIKE.test(word));
  const phrases = VOCABULARY[language].otherSubjects.find(words);
  return [
    ...genes.filter((gene) => !search.mentions(gene)),
    ...phrases.flatMap((match) =>
      toTerms(
        match.map((at) => words[at]!),
        language,
      ),
    ),
  ];
}

export function retrieve(message: string, search: EntrySearch, language: Language): Retrieval {
  const words = tokenize(message, language);
  const required = namedSubjects(words, search, language);
  const isOnTopic = VOCABULARY[language].onTopic.occursIn(words);
  const hits = search.search(toTerms(words, language));
  const isAboutThem = ([best]: Hit[]): boolean => !!best && search.isAbout(best.entry, required);
  if (required.length > 0 && !isAboutThem(hits))
    return { hits: [], confident: undefined, isOtherSubject: true };
  if (isConvincing(hits, isOnTopic)) return { hits, confident: hits[0], isOtherSubject: false };

  // A story followed by a question: the story's words should not count against the answer.
  const question = lastQuestion(message);
  if (question !== undefined && isOnTopic) {
    const terms = toTerms(tokenize(question, language), language);
    const narrowed = search.search(terms);
    // "Is that true?" says nothing without its story.
    const isTelling = (narrowed[0]?.evidence ?? 0) > 0 || (narrowed[0]?.likeness ?? 0) >= 0.8;
    if (isTelling && isAboutThem(narrowed) && isConvincing(narrowed, true)) {
      return { hits: narrowed, confident: narrowed[0], isOtherSubject: false };
    }
  }
  return { hits, confident: undefined, isOtherSubject: false };
}

function lastQuestion(message: string): string | undefined {
  const sentences = message.split(/(?<=[.!?\n])\s/).filter((sentence) => sentence.trim());
  if (sentences.length < 2) return undefined;
  return sentences.findLast((sentence) => sentence.includes('?')) ?? sentences.at(-1);
}
