import type { Context } from '../../../platform/access/context';
import type { Language } from '../../../shared/languages';
import { flat, publishedEntries, summaryOf, type EntryOf } from '../reading';
import { entryAt } from '../slugs';
import type { Answer, Chapter } from './answer.types';

type AnswerEntry = EntryOf<'ANSWER'>;

/** The published answers, as one reader gets them. */
class Answers {
  constructor(
    private readonly entries: AnswerEntry[],
    private readonly language: Language,
  ) {}

  at(slugs: string[]): AnswerEntry[] {
    return slugs.flatMap((slug) => entryAt(this.entries, slug) ?? []);
  }

  versionsOf(general: AnswerEntry): AnswerEntry[] {
    return this.entries.filter(
      ({ facts }) => facts.generalAnswer && entryAt(this.entries, facts.generalAnswer) === general,
    );
  }

  present(entry: AnswerEntry): Answer {
    const shown = flat(entry, this.language);
    const answer = shown.answer ?? '';
    const related = new Set([...this.versionsOf(entry), ...this.at(entry.facts.related)]);
    return {
      ...shown,
      answer,
      summary: summaryOf(answer),
      related: [...related].map((other) => flat(other, this.language)),
    };
  }
}

async function readAnswers({ db, language }: Context): Promise<Answers> {
  return new Answers(await publishedEntries(db, 'ANSWER'), language);
}

/** Under its present slug, which is how a caller sees that it has moved. */
export async function readAnswer(ctx: Context, slug: string): Promise<Answer | null> {
  const answers = await readAnswers(ctx);
  const [entry] = answers.at([slug.toLowerCase()]);
  return entry ? answers.present(entry) : null;
}

export async function readChapter(
  ctx: Context,
  slug: string,
  country: string | null | undefined,
): Promise<Chapter | null> {
  const chapter = entryAt(await publishedEntries(ctx.db, 'CHAPTER'), slug.toLowerCase());
  if (!chapter) return null;
  const answers = await readAnswers(ctx);
  const listed = answers.at(chapter.facts.answers);
  // A country's own chapter has no other country to choose.
  const versionsOf = (entry: AnswerEntry): AnswerEntry[] =>
    chapter.facts.country ? [] : answers.versionsOf(entry);
  const shown = listed.flatMap((entry) => [
    entry,
    ...versionsOf(entry).filter(({ facts }) => facts.country === country),
  ]);
  return {
    ...flat(chapter, ctx.language),
    countries: [...new Set(listed.flatMap(versionsOf).flatMap(({ facts }) => facts.country ?? []))],
    answers: [...new Set(shown)].map((entry) => answers.present(entry)),
  };
}
