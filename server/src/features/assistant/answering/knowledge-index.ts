import { LANGUAGES, type Language } from '../../../shared/languages';
import { findAdviceTopic, findSuspectedAdvice } from './advice';
import { accountsForAll, isKnownWording } from './confidence';
import { AnswerSearch } from './answer-search';
import {
  asksBareVerdict,
  asksBeyondVariant,
  changesSubject,
  leansOnPrevious,
  mayFollowUp,
  retrieveInContext,
} from './follow-up';
import { detectLanguage } from './language';
import { retrieve, type Retrieval } from './retrieve';
import { findSmallTalk } from './small-talk';
import { tokenize } from './tokenize';
import type {
  AdviceTopic,
  AnswerResult,
  FoundAnswer,
  KnownAnswer,
  Question,
  RelatedQuestion,
  Supplement,
  UrgentTopic,
} from './types';
import { findSuspectedTopics, findUrgentTopics, inGuidanceOrder } from './urgent';
import { withoutVariantNames } from './variant-names';
import { VOCABULARY } from './words';

export interface KnowledgeIndex {
  answer(question: Question): AnswerResult;
  /** For a message that the library has answered: what else it asks, and what to offer next. */
  supplement(message: string, language: Language): Supplement;
}

const RETRIEVED = 4;
const RELATED = 3;
/** Earlier messages are untrusted, so the work spent on them is bounded. */
const EARLIER_MESSAGES = 3;
const EARLIER_LENGTH = 500;

const BLANK: Omit<AnswerResult, 'language'> = {
  kind: 'unknown',
  urgentTopics: [],
  adviceTopic: null,
  smallTalk: null,
  entry: null,
  retrieved: [],
  related: [],
  continues: [],
};

/** Build it again whenever the entries change. */
export function buildIndex(entries: readonly KnownAnswer[]): KnowledgeIndex {
  const searches = Object.fromEntries(
    LANGUAGES.map((language) => [language, new AnswerSearch(entries, language)]),
  ) as Record<Language, AnswerSearch>;
  const relatedSlugs = new Map(entries.map(({ slug, related }) => [slug, related ?? []]));

  function languageOf(messages: string[]): Language | undefined {
    return messages
      .map((text) => detectLanguage(text, (word, language) => searches[language].usesWord(word)))
      .find((language) => language !== undefined);
  }

  function relatedTo(
    entry: FoundAnswer | null,
    near: FoundAnswer[],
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

  function lookUp(question: string, language: Language): FoundAnswer | null {
    return retrieve(question, searches[language], language).confident?.entry ?? null;
  }

  /** A refusal still gives the general facts, but only ones that bear on the question. */
  function generalFacts(
    topic: AdviceTopic,
    found: Retrieval,
    language: Language,
  ): FoundAnswer | null {
    const { forecast, remedy } = VOCABULARY[language].generalQuestions;
    if (topic === 'dose') return lookUp(remedy, language);
    if (found.confident) return found.confident.entry;
    if (topic === 'forecast') return lookUp(forecast, language);
    const closest = found.hits[0];
    if (closest && closest.evidence >= 0.5) return closest.entry;
    return topic === 'decision' ? lookUp(remedy, language) : null;
  }

  function answer({ message, history = [], fallbackLanguage }: Question): AnswerResult {
    const turns = history
      .filter(({ role }) => role === 'user')
      .slice(-EARLIER_MESSAGES)
      .map(({ content }) => content);
    const earlier = turns.map((text) => text.slice(-EARLIER_LENGTH)).reverse();
    const language = languageOf([message]) ?? languageOf(earlier) ?? fallbackLanguage;
    const raised = raisedIn(turns, language);
    if (raised.length === 0) return read(message, earlier, language);

    // After an emergency a message is read alone: mixed with it, its words suggest other ones.
    const alone = read(message, [], language);
    const found = retrieve(message, searches[language], language);
    const hit = alone.kind === 'answer' && !found.isPartial ? found.confident : undefined;
    if (alone.kind !== 'urgent' && changesSubject(message, hit, language)) return alone;
    const urgentTopics = inGuidanceOrder([...raised, ...alone.urgentTopics]);
    return { ...BLANK, language, kind: 'urgent', urgentTopics };
  }

  /** The emergencies that these messages, oldest first, told of. Each is read whole. */
  function raisedIn(turns: string[], fallback: Language): UrgentTopic[] {
    return turns.reduce<UrgentTopic[]>((raised, text, at) => {
      const previous = raised.length === 0 ? turns.slice(0, at).slice(-1) : [];
      return [...raised, ...read(text, previous, languageOf([text]) ?? fallback).urgentTopics];
    }, []);
  }

  /** `earlier` is newest first, and tells of no emergency. */
  function read(message: string, earlier: string[], language: Language): AnswerResult {
    const search = searches[language];
    const words = tokenize(message, language);
    const blank: AnswerResult = { ...BLANK, language };

    const urgentTopics = findUrgentTopics(words, tokenize(earlier[0] ?? '', language));
    if (urgentTopics.length > 0) return { ...blank, kind: 'urgent', urgentTopics };

    const smallTalk = findSmallTalk(words, language);
    if (smallTalk) {
      return { ...blank, kind: 'answer', smallTalk, related: relatedTo(null, [], language) };
    }

    let found = retrieve(message, search, language);
    const isBareVerdict = asksBareVerdict(words, language);
    if (isBareVerdict) found = { ...found, hits: [], confident: undefined };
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
    const entry =
      adviceTopic && !isBareVerdict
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
      continues:
        isOwnQuestion || found.isOtherSubject ? [] : continuedBy(message, earlier, language),
    };
  }

  function supplement(message: string, language: Language): Supplement {
    const rest = withoutVariantNames(message);
    const words = tokenize(rest, language);
    let entry: FoundAnswer | null = null;
    if (asksBeyondVariant(words, language)) {
      const found = retrieve(rest, searches[language], language);
      const topic = findAdviceTopic(words, rest);
      entry =
        topic === 'dose' || topic === 'forecast'
          ? generalFacts(topic, found, language)
          : (found.confident?.entry ?? null);
    }
    if (entry) return { entry, related: relatedTo(entry, [], language) };
    const next = VOCABULARY[language].afterVariant.flatMap((text) => lookUp(text, language) ?? []);
    return { entry, related: [...new Set(next)].map(({ slug, question }) => ({ slug, question })) };
  }

  return { answer, supplement };
}

/** Walks back through a chain of follow-ups to the message that began it. */
function continuedBy(
  message: string,
  [previous, ...before]: string[],
  language: Language,
): string[] {
  if (previous === undefined || !leansOnPrevious(message, language)) return [];
  return [...continuedBy(previous, before, language), previous];
}
