import { tokenize } from '../../../platform/language';
import type { Language } from '../../../shared/languages';
import { findAdviceTopic } from './advice';
import { AnswerSearch } from './answer-search';
import { PLAUSIBLE } from './confidence';
import {
  asksBareVerdict,
  asksBeyondVariant,
  leansOnPrevious,
  mayFollowUp,
  retrieveInContext,
} from './follow-up';
import { retrieve, type Retrieval } from './retrieve';
import { findSmallTalk } from './small-talk';
import { Subjects } from './subjects';
import type {
  AdviceTopic,
  AnswerResult,
  FoundAnswer,
  KnownAnswer,
  RelatedQuestion,
  Supplement,
} from './types';
import { withoutVariantNames } from './variant-names';

const RETRIEVED = 4;
const OFFERED = 3;
const AFTER_VARIANT = ['inheritance', 'carriers', 'zygosity'];

/** Finds what a message in one language asks. Emergencies are not its business. */
export class Reader {
  readonly blank: AnswerResult;
  readonly subjects: Subjects;
  private readonly search: AnswerSearch;

  constructor(
    entries: readonly KnownAnswer[],
    private readonly language: Language,
  ) {
    this.subjects = new Subjects(entries, language);
    this.search = new AnswerSearch(this.subjects.searched, language);
    this.blank = {
      kind: 'unknown',
      language,
      warnings: [],
      isReminder: false,
      adviceTopic: null,
      smallTalk: null,
      entry: null,
      retrieved: [],
      related: [],
      asksWhich: false,
      isOwnQuestion: false,
      continues: [],
    };
  }

  usesWord(word: string): boolean {
    return this.search.usesWord(word);
  }

  retrieve(message: string): Retrieval {
    return retrieve(message, this.search, this.language);
  }

  /** `earlier` is newest first. */
  read(message: string, earlier: string[]): AnswerResult {
    const { blank, language, subjects } = this;
    const own = subjects.entries.find(({ question }) => question === message.trim());
    if (own) return this.withEntries({ ...blank, isOwnQuestion: true }, [own]);

    const words = tokenize(message, language);
    const smallTalk = findSmallTalk(words, language);
    if (smallTalk) return { ...blank, kind: 'answer', smallTalk, related: this.offer([]) };

    const found = this.inContext(message, words, earlier);
    const adviceTopic = findAdviceTopic(words, language);
    const general =
      adviceTopic && !asksBareVerdict(words, language)
        ? this.generalFacts(adviceTopic, found)
        : found.confident?.entry;
    const local = (entry: FoundAnswer): FoundAnswer =>
      subjects.forCountry(entry, [message, ...earlier]);
    const near = found.hits
      .filter(({ chance }) => chance >= PLAUSIBLE)
      .map(({ entry }) => local(entry));
    const continues = found.isOtherSubject ? [] : this.continuedBy(message, earlier);
    const result = { ...blank, adviceTopic, continues, retrieved: near.slice(0, RETRIEVED) };
    return this.withEntries(result, general ? [local(general), ...near] : []);
  }

  /** The result with these entries as its answer, best first. With none, it offers the nearest. */
  withEntries(result: AnswerResult, entries: FoundAnswer[]): AnswerResult {
    const [entry = null] = entries;
    const kind = result.adviceTopic ? 'medical_advice' : entry ? 'answer' : 'unknown';
    const retrieved = entry ? [...new Set(entries)].slice(0, RETRIEVED) : result.retrieved;
    const next = entry ? this.subjects.after(entry) : [];
    const meant = retrieved.filter(({ language }) => language === this.language);
    const asksWhich = kind === 'unknown' && meant.length > 0;
    const related = this.offer(next.length > 0 ? next : meant, entry);
    return { ...result, kind, entry, retrieved, related, asksWhich };
  }

  /** For a message that the library has answered: what else it asks, and what to offer next. */
  supplement(message: string): Supplement {
    const rest = withoutVariantNames(message);
    const words = tokenize(rest, this.language);
    if (asksBeyondVariant(words, this.language)) {
      const found = this.retrieve(rest);
      const topic = findAdviceTopic(words, this.language);
      const needsFacts = topic === 'dose' || topic === 'forecast';
      const entry = needsFacts ? this.generalFacts(topic, found) : found.confident?.entry;
      if (entry) return this.withEntries(this.blank, [this.subjects.forCountry(entry, [rest])]);
    }
    const next = AFTER_VARIANT.flatMap((slug) => this.entry(slug) ?? []);
    return { entry: null, related: this.offer(next) };
  }

  private entry(slug: string): FoundAnswer | undefined {
    return this.subjects.entry(slug);
  }

  /** With nothing better to offer, the first entries, which are the basics. */
  private offer(entries: FoundAnswer[], shown?: FoundAnswer | null): RelatedQuestion[] {
    const isNew = (entry: FoundAnswer): boolean =>
      entry !== shown && entry.language === this.language;
    return [...new Set(entries.some(isNew) ? entries : this.subjects.entries)]
      .filter(isNew)
      .slice(0, OFFERED)
      .map(({ slug, question }) => ({ slug, question }));
  }

  private inContext(message: string, words: string[], earlier: string[]): Retrieval {
    const { language, search } = this;
    let alone = this.retrieve(message);
    if (asksBareVerdict(words, language)) alone = { ...alone, hits: [], confident: undefined };
    if (!mayFollowUp(words, language)) return alone;
    // In a chain of follow-ups, the subject is in the last message that had one.
    const previous = earlier.find((text) => !mayFollowUp(tokenize(text, language), language));
    for (const context of new Set([earlier[0], previous])) {
      const found = context && retrieveInContext(message, context, alone, search, language);
      if (found) return found;
    }
    return alone;
  }

  /** A refusal still gives the general facts, but only ones that bear on the question. */
  private generalFacts(topic: AdviceTopic, found: Retrieval): FoundAnswer | undefined {
    const remedies = this.entry('unproven-remedies');
    if (topic === 'dose') return remedies;
    if (found.confident) return found.confident.entry;
    if (topic === 'forecast') return this.entry('progression');
    const closest = found.hits[0];
    if (closest && closest.signals.evidence >= 0.5) return closest.entry;
    return topic === 'decision' ? remedies : undefined;
  }

  /** Walks back through a chain of follow-ups to the message that began it. */
  private continuedBy(message: string, [previous, ...before]: string[]): string[] {
    if (previous === undefined || !leansOnPrevious(message, this.language)) return [];
    return [...this.continuedBy(previous, before), previous];
  }
}
