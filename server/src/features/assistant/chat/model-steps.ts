// The two things that a language model is asked: which entries answer, and to word the reply.
import type { EntityManager } from 'typeorm';
import type { AnswerResult, Question } from '../answering';
import type { KnowledgeBase } from '../knowledge-base';
import { readChoice, type Choice } from '../model/choice';
import { ClaimFilter } from '../model/claim-filter';
import type { Model } from '../model/model';
import { promptToChoose, promptToWrite } from '../model/prompt';
import type { Transcript } from './transcript';

const EARLIER_QUESTIONS = 3;
/** The list of questions must fit a small model, and the daily cap. */
const MOST_LISTED = 300;

export class ModelSteps {
  /** A model that could not choose is not waited for a second time. */
  private hasFailed = false;

  constructor(
    private readonly model: Model,
    private readonly knowledge: KnowledgeBase,
    private readonly db: EntityManager,
    private readonly question: Question,
    private readonly transcript: Transcript,
  ) {}

  /** Null leaves the choice to the word matcher. */
  async choose(result: AnswerResult): Promise<Choice | null> {
    const all = this.knowledge.readerOf(result.language).subjects.entries;
    const listed = all.filter((entry, at) => at < MOST_LISTED || result.retrieved.includes(entry));
    let reply = '';
    this.hasFailed = !(await this.model.write(this.db, {
      prompt: promptToChoose(listed, this.questions(result)),
      onText: (text) => (reply += text),
      cancelled: this.transcript.sink.cancelled,
    }));
    return this.hasFailed ? null : readChoice(reply, listed);
  }

  /** Resolves to whether the reader got a whole reply. */
  async write(result: AnswerResult): Promise<boolean> {
    const { kind, entry, retrieved, language } = result;
    // With no entry that we trust, a model could only improvise.
    if (!entry || this.hasFailed) return false;
    // Nor is it asked for advice, which it might grant: only the entry's general question.
    const questions = kind === 'answer' ? this.questions(result) : [entry.question];
    const filter = new ClaimFilter(retrieved, language);
    const before = this.transcript.text;
    const isWhole = await this.model.write(this.db, {
      prompt: promptToWrite(retrieved, questions, language),
      onText: (text) => this.transcript.add(filter.push(text)),
      cancelled: this.transcript.sink.cancelled,
    });
    if (isWhole) this.transcript.add(filter.end());
    return isWhole && this.transcript.text !== before;
  }

  /** Emergencies and requests for advice are left out of the context. */
  private questions({ language }: AnswerResult): string[] {
    const { message, history = [] } = this.question;
    // Each is judged as it was when asked: "tonight" is urgent only after what came before it.
    const earlier = history
      .map(({ content }, at) => ({ message: content, history: history.slice(0, at) }))
      .slice(-EARLIER_QUESTIONS)
      .filter((asked) => {
        const { kind } = this.knowledge.answer({ ...asked, fallbackLanguage: language });
        return kind === 'answer' || kind === 'unknown';
      });
    return [...earlier.map((asked) => asked.message), message];
  }
}
