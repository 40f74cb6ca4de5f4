import type { EntityManager } from 'typeorm';
import { reviewOf } from '../../platform/db/reviews';
import type { ReplyDetails } from '../../shared/chat';
import { LANGUAGES, type Language } from '../../shared/languages';
import { textIn } from '../../shared/translations';
import { entryAt, publishedEntries, type EntryOf } from '../content';
import {
  buildIndex,
  type AnswerResult,
  type FoundAnswer,
  type KnowledgeIndex,
  type KnownAnswer,
  type Question,
  type Supplement,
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
  const { sources, related } = entry.facts;
  const slugs = related.flatMap((slug) => entryAt(all, slug)?.slug ?? []);
  return { slug: entry.slug, sources, related: slugs, text, outdated };
}

/** This instance's index of the published answers. Questions only read it; a job rebuilds it. */
export class KnowledgeBase {
  private index: KnowledgeIndex | undefined;
  private indexedVersions = '';
  private entries: AnswerEntry[] = [];

  answer(question: Question): AnswerResult {
    return (this.index ??= buildIndex([])).answer(question);
  }

  supplement(message: string, language: Language): Supplement {
    return (this.index ??= buildIndex([])).supplement(message, language);
  }

  reviewOf({ slug, language }: FoundAnswer): ReplyDetails['review'] {
    const entry = entryAt(this.entries, slug);
    const review = entry && reviewOf(entry, language);
    if (!review) return null;
    return { language: review.language, reviewer: review.reviewer, reviewedOn: review.reviewedOn };
  }

  /** Building is slow, so it is skipped unless a published answer has changed. */
  async refresh(db: EntityManager): Promise<void> {
    const entries = await publishedEntries(db, 'ANSWER');
    this.entries = entries;
    const versions = entries.map(({ id, version }) => `${id}:${version}`).join();
    if (versions === this.indexedVersions) return;
    const answers = entries.map((entry) => knownAnswerOf(entry, entries));
    this.index = buildIndex(answers);
    this.indexedVersions = versions;

    // The first answer in a language is the slowest: let it not be a visitor's.
    for (const language of LANGUAGES) {
      const message = answers[0]?.text[language]?.question;
      if (message) this.answer({ message, fallbackLanguage: language });
    }
  }
}
