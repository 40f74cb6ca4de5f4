import { signedIn, type Context } from '../../../platform/access/context';
import type { Limit } from '../../../platform/access/throttle';
import { MINUTE } from '../../../platform/clock';
import type { Platform } from '../../../platform/feature';
import { translate } from '../../../platform/messages';
import type { ChatStatus, ReplyDetails } from '../../../shared/chat';
import type { Language } from '../../../shared/languages';
import { composeReply, type AnswerResult, type Question, type Source } from '../answering';
import type { KnowledgeBase } from '../knowledge-base';
import type { ChatLogService } from '../logs/chat-log.service';
import type { Model } from '../model/model';
import { promptOf } from '../model/prompt';
import type { EmergencyNumberService } from '../numbers/emergency-number.service';

const QUESTIONS: Limit = { name: 'chat', attempts: 60, per: 10 * MINUTE };
const EARLIER_QUESTIONS_FOR_MODEL = 3;
/** A model never sees these messages, as context either. */
const PERSONAL: ReplyDetails['kind'][] = ['urgent', 'medical_advice'];

export interface DirectAnswer {
  markdown: string;
  sources: readonly Source[];
  /** False when the text only says that it has nothing on this. */
  found: boolean;
}

/** Answers from another feature's data, word for word. Null leaves it to the knowledge base. */
export type DirectAnswerer = (
  ctx: Context,
  message: string,
  language: Language,
) => Promise<DirectAnswer | null>;

/** Where a reply goes. Once it is open, a question can no longer be refused. */
export interface ReplySink {
  open(): void;
  write(text: string): void;
  cancelled: AbortSignal;
}

interface Parts extends Platform {
  knowledge: KnowledgeBase;
  logs: ChatLogService;
  numbers: EmergencyNumberService;
  model: Model | undefined;
  answerDirectly: DirectAnswerer | undefined;
}

/** Sends a reply in pieces, and keeps what was sent for the log. */
class Transcript {
  text = '';
  private gap = '';

  constructor(readonly sink: ReplySink) {}

  add(piece: string): void {
    if (this.sink.cancelled.aborted) return;
    this.sink.write(this.gap + piece);
    this.text += this.gap + piece;
    this.gap = '';
  }

  addParagraphs(...texts: string[]): void {
    for (const paragraph of texts.flatMap((text) => text.split('\n\n')).filter(Boolean)) {
      if (this.text) this.gap = '\n\n';
      this.add(paragraph);
      this.gap = '\n\n';
    }
  }
}

function eachOnce(sources: Source[]): Source[] {
  return [...new Map(sources.map((source) => [source.url, source])).values()];
}

export class ReplyService {
  constructor(private readonly parts: Parts) {}

  status(): ChatStatus {
    const { model, config } = this.parts;
    return {
      mode: model ? 'model' : 'knowledge_base',
      provider: model?.provider ?? null,
      retentionDays: config.chatRetentionDays,
    };
  }

  async reply(ctx: Context, question: Question, sink: ReplySink): Promise<ReplyDetails> {
    const { knowledge, logs, throttle } = this.parts;
    const result = knowledge.answer(question);
    let isAdmitted = true;
    await throttle
      .count(QUESTIONS, signedIn(ctx)?.accountId ?? ctx.client.address)
      .catch((refusal: unknown) => {
        // No limit stands between someone and urgent guidance. Past it, that is just not logged.
        if (result.kind !== 'urgent') throw refusal;
        isAdmitted = false;
      });

    sink.open();
    const transcript = new Transcript(sink);
    const details: ReplyDetails = {
      kind: result.kind,
      sources: [],
      related: result.related.map((related) => related.question),
      language: result.language,
      mode: 'knowledge_base',
      review: null,
      ...(await this.write(ctx, question, result, transcript)),
    };
    if (isAdmitted)
      await this.orNothing(logs.record(ctx, question.message, transcript.text, details));
    return details;
  }

  /** Our own warnings come first. The body is from the first of three that has one to give. */
  private async write(
    ctx: Context,
    question: Question,
    result: AnswerResult,
    transcript: Transcript,
  ): Promise<Partial<ReplyDetails>> {
    const { knowledge, numbers, answerDirectly } = this.parts;
    const isUrgent = result.kind === 'urgent';
    const phoneNumbers = isUrgent ? await this.orNothing(numbers.list(ctx)) : null;
    const reply = composeReply(result, phoneNumbers ?? [], translate);
    transcript.addParagraphs(reply.urgentGuidance, reply.adviceRefusal);

    // 1. Another feature, such as the library for a question that names a variant.
    const text = [...result.continues, question.message].join('\n');
    const direct =
      !isUrgent && (await this.orNothing(answerDirectly?.(ctx, text, result.language)));
    if (direct) {
      const { entry, related } = knowledge.supplement(question.message, result.language);
      const added = composeReply({ ...result, kind: 'answer', entry }, [], translate);
      transcript.addParagraphs(direct.markdown, added.body);
      const kind = direct.found || entry ? 'answer' : 'unknown';
      return {
        kind: reply.adviceRefusal ? result.kind : kind,
        sources: eachOnce([...direct.sources, ...added.sources]),
        related: related.map((next) => next.question),
      };
    }

    // 2. The model.
    const warnings = transcript.text;
    const sources = await this.orNothing(this.askModel(ctx, question, result, transcript));
    if (sources) return { sources, mode: 'model' };
    const wasCutShort = transcript.text !== warnings;
    if (wasCutShort) transcript.addParagraphs(translate(result.language, 'chat.modelCutShort'));

    // 3. The entry itself, or "I don't know".
    transcript.addParagraphs(reply.body);
    if (wasCutShort) return { sources: reply.sources, mode: 'model' };
    // A clinician's name stands only under a reply that is nothing but what she read.
    const shownAlone = result.kind === 'answer' && result.entry;
    return { sources: reply.sources, review: shownAlone ? knowledge.reviewOf(shownAlone) : null };
  }

  /** Resolves to the sources of what the model wrote, or to null if it wrote no whole reply. */
  private async askModel(
    ctx: Context,
    { message, history = [] }: Question,
    { kind, entry, retrieved, language }: AnswerResult,
    transcript: Transcript,
  ): Promise<Source[] | null> {
    const { knowledge, model } = this.parts;
    // With no entry that we trust, a model could only improvise.
    if (!model || !entry) return null;
    // Nor is it shown a request for advice, which it might grant: only the general question.
    const isGeneral = kind === 'answer';
    const entries = isGeneral ? retrieved : [entry];
    // Each is judged as it was when asked: "tonight" is urgent only after what came before it.
    const earlier = history
      .map(({ content }, at) => ({ message: content, history: history.slice(0, at) }))
      .slice(-EARLIER_QUESTIONS_FOR_MODEL)
      .filter(
        (asked) =>
          !PERSONAL.includes(knowledge.answer({ ...asked, fallbackLanguage: language }).kind),
      )
      .map((asked) => asked.message);
    const isWhole = await model.write(ctx.db, {
      prompt: promptOf(entries, isGeneral ? [...earlier, message] : [entry.question], language),
      onText: (text) => transcript.add(text),
      cancelled: transcript.sink.cancelled,
    });
    return isWhole ? eachOnce(entries.flatMap(({ sources }) => sources)) : null;
  }

  /** For a step whose failure must not cost the reader her reply. */
  private async orNothing<Value>(step: Promise<Value> | undefined): Promise<Value | null> {
    try {
      return (await step) ?? null;
    } catch (err) {
      this.parts.log.error({ err }, 'A step of a chat reply failed');
      return null;
    }
  }
}
