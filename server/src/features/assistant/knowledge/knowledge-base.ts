import type { EntityManager } from 'typeorm';
import { isId } from '../../../platform/db/records';
import { reviewFor } from '../../../platform/db/reviews';
import type { ReplyDetails } from '../../../shared/chat';
import { LANGUAGES, type Language } from '../../../shared/languages';
import {
  buildIndex,
  type AnswerResult,
  type FoundEntry,
  type KnowledgeIndex,
  type Question,
  type Supplement,
} from '../answering';
import { KnowledgeEntryRecord, shownTextOf } from './knowledge-entry.entity';

/** This instance's index of the published entries. Questions only read it; a job rebuilds it. */
export class KnowledgeBase {
  private index: KnowledgeIndex | undefined;
  private indexedVersions: string | undefined;
  private entries: KnowledgeEntryRecord[] = [];

  answer(question: Question): AnswerResult {
    return (this.index ??= buildIndex([])).answer(question);
  }

  supplement(message: string, language: Language): Supplement {
    return (this.index ??= buildIndex([])).supplement(message, language);
  }

  reviewOf({ slug, language }: FoundEntry): ReplyDetails['review'] {
    const entry = this.entries.find((known) => known.slug === slug);
    const review = entry && reviewFor(entry.reviews, shownTextOf(entry), language);
    if (!review) return null;
    return { language: review.language, reviewer: review.reviewer, reviewedOn: review.reviewedOn };
  }

  /** Building is slow, so it is skipped when only drafts have changed. */
  async refresh(db: EntityManager): Promise<void> {
    const entries = await db.find(KnowledgeEntryRecord, {
      where: { published: true },
      order: { createdAt: 'DESC', id: 'DESC' },
    });
    // The first entries are offered when nothing is found, so the starter basics stay in front
    // of what editors add, whose slugs are ids.
    entries.sort((a, b) => Number(isId(a.slug)) - Number(isId(b.slug)));
    this.entries = entries;
    const versions = entries.map(({ id, version }) => `${id}:${version}`).join();
    if (versions === (this.indexedVersions ?? '')) return;
    this.index = buildIndex(entries);
    this.indexedVersions = versions;

    // The first answer in a language is the slowest: let it not be a visitor's.
    for (const language of LANGUAGES) {
      const message = entries.at(-1)?.text[language]?.question;
      if (message) this.answer({ message, fallbackLanguage: language });
    }
  }
}
