import type { EntityManager } from 'typeorm';
import { reviewOf } from '../../platform/db/reviews';
import type { ReplyDetails, Warning } from '../../shared/chat';
import { LANGUAGES, type Language } from '../../shared/languages';
import { localize, textIn } from '../../shared/translations';
import { entryAt, publishedEntries, treatmentVersion, type EntryOf } from '../content';
import {
  KnowledgeIndex,
  type AnswerResult,
  type FoundAnswer,
  type KnownAnswer,
  type Question,
  type WarningText,
} from './answering';

type AnswerEntry = EntryOf<'ANSWER'>;

function knownAnswerOf(entry: AnswerEntry, all: AnswerEntry[]): KnownAnswer {
  const text: KnownAnswer['text'] = {};
  const outdated: KnownAnswer['text'] = {};
  for (const language of LANGUAGES) {
    const current = textIn(entry, language);
    const words = current ?? entry.translations[language]?.text;
    if (words?.answer) (current ? text : outdated)[language] = { ...words, answer: words.answer };
  }
  const { sources, country, ...facts } = entry.facts;
  const related = facts.related.flatMap((slug) => entryAt(all, slug)?.slug ?? []);
  const generalAnswer = facts.generalAnswer && entryAt(all, facts.generalAnswer)?.slug;
  return { slug: entry.slug, sources, related, country, generalAnswer, text, outdated };
}

/** This instance's index of the published answers. Questions only read it; a job rebuilds it. */
export class KnowledgeBase {
  private index = new KnowledgeIndex([]);
  private indexedVersions = '';
  private entries: AnswerEntry[] = [];
  /** Held here too, so that first aid does not wait for the database. */
  private warnings: EntryOf<'WARNING'>[] = [];

  answer(question: Question): AnswerResult {
    return this.index.answer(question);
  }

  readerOf(language: Language): KnowledgeIndex['readers'][Language] {
    return this.index.readers[language];
  }

  warningText(name: Warning, language: Language): WarningText | undefined {
    const warning = this.warnings.find(({ slug }) => slug === name);
    return warning && { ...localize(warning, language), sources: warning.facts.sources };
  }

  reviewOf({ slug, language }: FoundAnswer): ReplyDetails['review'] {
    const entry = entryAt(this.entries, slug);
    const review = entry && reviewOf(entry, language);
    if (!review) return null;
    return { language: review.language, reviewer: review.reviewer, reviewedOn: review.reviewedOn };
  }

  /** Building is slow, so it is skipped unless a published answer has changed. */
  async refresh(db: EntityManager): Promise<void> {
    this.warnings = await publishedEntries(db, 'WARNING');
    const statement = await treatmentVersion(db);
    const entries = await publishedEntries(db, 'ANSWER');
    this.entries = entries;
    const versions = entries.map(({ id, version }) => `${id}:${version + statement}`).join();
    if (versions === this.indexedVersions) return;
    const answers = entries.map((entry) => knownAnswerOf(entry, entries));
    this.index = new KnowledgeIndex(answers);
    this.indexedVersions = versions;

    // The first answer in a language is the slowest: let it not be a visitor's.
    for (const language of LANGUAGES) {
      const message = answers[0]?.text[language]?.question;
      if (message) this.answer({ message: message.toLowerCase(), fallbackLanguage: language });
    }
  }
}
