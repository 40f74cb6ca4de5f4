import { LANGUAGES, type Language } from '../../../shared/languages';
import { findAdviceTopic, findSuspectedAdvice } from './advice';
import { accountsForAll, isKnownWording } from './confidence';
import { EntrySearch } from './entry-search';
import { mayFollowUp, retrieveInContext } from './follow-up';
import { detectLanguage } from './language';
import { retrieve, type Retrieval } from './retrieve';
import { findSmallTalk } from './small-talk';
import { tokenize } from './tokenize';
import type {
  AdviceTopic,
  AnswerResult,
  FoundEntry,
  KnowledgeEntry,
  Question,
  RelatedQuestion,
} from './types';
import { findSuspectedTopics, findUrgentTopics } from './urgent';
import { VOCABULARY } from './words';

export interface KnowledgeIndex {
  answer(question: Question): AnswerResult;
}

const RETRIEVED = 4;
const RELATED = 3;
/** Earlier messages are untrusted, so the work spent on them is bounded. */
const EARLIER_MESSAGES = 3;
const EARLIER_LENGTH = 500;

/** Build it again whenever the entries change. */
export function buildIndex(entries: readonly KnowledgeEntry[]): KnowledgeIndex {
  const searches = Object.fromEntries(
    LANGUAGES.map((language) => [language, new EntrySearch(entries, language)]),
  ) as Record<Language, EntrySearch>;
  const relatedSlugs = new Map(entries.map(({ slug, related }) => [slug, related ?? []]));

  function languageOf(messages: string[]): Language | undefined {
    return messages
      .map((text) => detectLanguage(text, (word, language) => searches[language].usesWord(word)))
      .find((language) => language !== undefined);
  }

  function relatedTo(
    entry: FoundEntry | null,
    near: FoundEntry[],
    language: Language,
  ): RelatedQuestion[] {
    const search = searches[language];
    const chosen = entry
      ? relatedSlugs.get(entry.slug)!.flatMap((slug) => search.entry(slug) ?? [])
      : [];
    const others = chosen.length > 0 ? chosen : [...near, ...search.firstEntries(RELATED + 1)];
    return [...new Set(others)]
      .filter((other) => other !== entry && other.language === language)
      .slice(0, RELATED)
      .map(({ slug, question }) => ({ slug, question }));
  }

  /** A refusal still gives the general facts, but only ones that bear on the question. */
  function generalFacts(
    topic: AdviceTopic,
    found: Retrieval,
    language: Language,
  ): FoundEntry | null {
    const { forecast, remedy } = VOCABULARY[language].generalQuestions;
    const lookUp = (question: string): FoundEntry | null =>
      retrieve(question, searches[language], language).confident?.entry ?? null;
    if (topic === 'dose') return lookUp(remedy);
    if (found.confident) return found.confident.entry;
    if (topic === 'forecast') return lookUp(forecast);
    const closest = found.hits[0];
    if (closest && closest.evidence >= 0.5) return closest.entry;
    return topic === 'decision' ? lookUp(remedy) : null;
  }

  function answer({ message, history = [], fallbackLanguage }: Question): AnswerResult {
    const earlier = history
      .filter(({ role }) => role === 'user')
      .slice(-EARLIER_MESSAGES)
      .map(({ content }) => content.slice(-EARLIER_LENGTH))
      .reverse();
    const language = languageOf([message]) ?? languageOf(earlier) ?? fallbackLanguage;
    const search = searches[language];
    const words = tokenize(message, language);
    const blank: AnswerResult = {
      kind: 'unknown',
      language,
      urgentTopics: [],
      adviceTopic: null,
      smallTalk: null,
      entry: null,
      retrieved: [],
      related: [],
    };

    const urgentTopics = findUrgentTopics(words, tokenize(earlier[0] ?? '', language));
    if (urgentTopics.length > 0) return { ...blank, kind: 'urgent', urgentTopics };

    const smallTalk = findSmallTalk(words, language);
    if (smallTalk) {
      return { ...blank, kind: 'answer', smallTalk, related: relatedTo(null, [], language) };
    }

    let found = retrieve(message, search, language);
    if (mayFollowUp(words, language)) {
      // In a chain of follow-ups, the subject is in the last message that had one.
      const previous = earlier.find((text) => !mayFollowUp(tokenize(text, language), language));
      for (const context of new Set([earlier[0], previous])) {
        const inContext = context && retrieveInContext(message, context, found, search, language);
        if (!inContext) continue;
        found = inContext;
        break;
      }
    }

    // An entry's own question, which the widget offers as a button, is never personal advice.
    const isOwnQuestion = found.confident?.entry.question === message.trim();
    let adviceTopic = isOwnQuestion ? null : findAdviceTopic(words, message);
    const whole = found.isPartial ? undefined : found.confident;
    const isExplained = accountsForAll(whole);
    if (!isExplained) {
      const suspected = findSuspectedTopics(words, adviceTopic !== null);
      if (suspected.length > 0) return { ...blank, kind: 'urgent', urgentTopics: suspected };
    }
    if (!isKnownWording(whole)) {
      adviceTopic ??= findSuspectedAdvice(words, !isExplained && !found.isOtherSubject);
    }
    const entry = adviceTopic
      ? generalFacts(adviceTopic, found, language)
      : (found.confident?.entry ?? null);
    const near = found.hits.filter((hit) => hit.evidence > 0).map((hit) => hit.entry);
    return {
      ...blank,
      kind: adviceTopic ? 'medical_advice' : entry ? 'answer' : 'unknown',
      adviceTopic,
      entry,
      retrieved: [...new Set(entry ? [entry, ...near] : near)].slice(0, RETRIEVED),
      related: relatedTo(entry, near, language),
    };
  }

  return { answer };
}
