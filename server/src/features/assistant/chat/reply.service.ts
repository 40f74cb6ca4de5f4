import { signedIn, type Context } from '../../../platform/access/context';
import type { Limit } from '../../../platform/access/throttle';
import { MINUTE } from '../../../platform/clock';
import type { Platform } from '../../../platform/feature';
import { translate } from '../../../platform/messages';
import { WARNINGS, type ChatStatus, type ReplyDetails, type Warning } from '../../../shared/chat';
import { LANGUAGES, type Language } from '../../../shared/languages';
import {
  composeBody,
  composeRefusal,
  composeWarnings,
  composeWhenToCall,
  EARLIER_MESSAGES,
  saysItDoesNotKnow,
  type AnswerResult,
  type Question,
  type Source,
} from '../answering';
import type { KnowledgeBase } from '../knowledge-base';
import type { ChatLogService } from '../logs/chat-log.service';
import type { Choice } from '../model/choice';
import type { Model } from '../model/model';
import type { EmergencyNumberService } from '../numbers/emergency-number.service';
import type { Asked } from './chat-request';
import { ModelSteps } from './model-steps';
import { Transcript, type ReplySink } from './transcript';

const QUESTIONS: Limit = { name: 'chat', attempts: 60, per: 10 * MINUTE };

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

interface Parts extends Platform {
  knowledge: KnowledgeBase;
  logs: ChatLogService;
  numbers: EmergencyNumberService;
  model: Model | undefined;
  answerDirectly: DirectAnswerer | undefined;
}

/** What was said in the end, and on whose word. */
type Outcome = AnswerResult &
  Partial<Pick<ReplyDetails, 'mode' | 'review'>> & { sources?: readonly Source[] };

/** Several of MedlinePlus's pages are cited by its one address. */
function eachOnce(sources: Source[]): Source[] {
  return [...new Map(sources.map((source) => [source.title + source.url, source])).values()];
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

  async reply(
    ctx: Context,
    { replies = [], ...asked }: Asked,
    sink: ReplySink,
  ): Promise<ReplyDetails> {
    const { knowledge, logs, model, throttle } = this.parts;
    const question = { ...asked, alarms: model ? this.alarmsIn(replies) : [] };
    const read = knowledge.answer(question);
    let isAdmitted = true;
    await throttle
      .count(QUESTIONS, signedIn(ctx)?.accountId ?? ctx.client.address)
      .catch((refusal: unknown) => {
        // No limit stands between someone and a warning. Past it, there is just no log or model.
        if (read.warnings.length === 0) throw refusal;
        isAdmitted = false;
      });

    sink.open();
    const transcript = new Transcript(sink);
    const steps =
      model && isAdmitted ? new ModelSteps(model, knowledge, ctx.db, question, transcript) : null;
    const said = await this.write(ctx, question, read, transcript, steps);
    const { kind, warnings, language, mode = 'knowledge_base', review = null } = said;
    const isConfident = kind === 'answer' && !said.smallTalk;
    if (!isConfident && warnings.length === 0)
      transcript.addParagraphs(composeWhenToCall(language));

    const warned = warnings.flatMap((name) => knowledge.warningText(name, language)?.sources ?? []);
    const details = {
      kind,
      guidance: warnings,
      sources: eachOnce([...(said.sources ?? []), ...warned]),
      related: said.related.map((next) => next.question),
      language,
      mode,
      review,
    };
    const log = isAdmitted
      ? logs.record(ctx, question.message, transcript.text, details)
      : undefined;
    return { id: await this.orNothing(log), ...details };
  }

  /** One that only repeats the reply before it does not count, or it would never be let go. */
  private alarmsIn(replies: string[]): Warning[] {
    const tells = (reply: string | undefined, warning: Warning): boolean =>
      LANGUAGES.some((language) => {
        const body = this.parts.knowledge.warningText(warning, language)?.body;
        return body && reply?.includes(body);
      });
    const isRecent = (at: number): boolean => at >= replies.length - EARLIER_MESSAGES;
    return WARNINGS.filter((warning) =>
      replies.some(
        (reply, at) => isRecent(at) && tells(reply, warning) && !tells(replies[at - 1], warning),
      ),
    );
  }

  /** Our own warnings come first, and wait for nothing. */
  private async write(
    ctx: Context,
    question: Question,
    read: AnswerResult,
    transcript: Transcript,
    steps: ModelSteps | null,
  ): Promise<Outcome> {
    const { knowledge, answerDirectly } = this.parts;
    await this.warn(ctx, read, transcript);
    if (read.kind === 'urgent') return read;

    const text = [...read.continues, question.message].join('\n');
    const direct = await this.orNothing(answerDirectly?.(ctx, text, read.language));
    const isPlain = read.isOwnQuestion || read.smallTalk;
    const choice = isPlain ? null : await this.orNothing(steps?.choose(read));
    const result = choice ? this.withChoice(read, choice, direct !== null) : read;
    if (choice?.warning && result.kind === 'urgent') {
      const warnings = read.isReminder ? [choice.warning] : result.warnings;
      await this.warn(ctx, { ...result, warnings }, transcript);
      return result;
    }
    const added = result.warnings.slice(read.warnings.length);
    await this.warn(ctx, { ...result, warnings: added, isReminder: false }, transcript);
    transcript.addParagraphs(composeRefusal(result));

    // The body is from the first of three that has one: another feature, the model, the entry.
    if (direct) return this.writeDirect(question, result, direct, transcript);
    const before = transcript.text;
    if (await this.orNothing(steps?.write(result))) {
      const isUnsure =
        result.kind === 'answer' &&
        saysItDoesNotKnow(transcript.text.slice(before.length), result.language);
      return {
        ...result,
        kind: isUnsure ? 'unknown' : result.kind,
        sources: result.retrieved.flatMap(({ sources }) => sources),
        mode: 'model',
      };
    }
    const wasCutShort = transcript.text !== before;
    if (wasCutShort) transcript.addParagraphs(translate(result.language, 'chat.modelCutShort'));
    transcript.addParagraphs(composeBody(result));

    const { entry, kind, warnings } = result;
    if (wasCutShort) return { ...result, sources: entry?.sources, mode: 'model' };
    // A clinician's name stands only under a reply that is nothing but what she read.
    const isAlone = entry && kind === 'answer' && warnings.length === 0;
    return {
      ...result,
      sources: entry?.sources,
      review: isAlone ? knowledge.reviewOf(entry) : null,
    };
  }

  /** A model picks the entries and may add a warning. It cannot take one away, or lift a refusal. */
  private withChoice(read: AnswerResult, choice: Choice, hasDirect: boolean): AnswerResult {
    const { entries, warning } = choice;
    const reader = this.parts.knowledge.readerOf(read.language);
    const warnings = [...new Set([...read.warnings, ...(warning ? [warning] : [])])];
    if (!entries) return { ...read, warnings };
    const standsAlone = warning && entries.length === 0 && !hasDirect;
    if (standsAlone) return { ...reader.blank, kind: 'urgent', warnings };
    return reader.withEntries({ ...read, warnings }, entries);
  }

  private async warn(ctx: Context, result: AnswerResult, transcript: Transcript): Promise<void> {
    const { knowledge, numbers } = this.parts;
    const listed = result.kind === 'urgent' ? await this.orNothing(numbers.list(ctx)) : null;
    const warningText = knowledge.warningText.bind(knowledge);
    transcript.addParagraphs(composeWarnings(result, { warningText, numbers: listed ?? [] }));
  }

  /** Such as the library's answer to a question that names a variant, and what else it asks. */
  private writeDirect(
    { message }: Question,
    result: AnswerResult,
    direct: DirectAnswer,
    transcript: Transcript,
  ): Outcome {
    const reader = this.parts.knowledge.readerOf(result.language);
    const { entry, related } = reader.supplement(message);
    const more = composeBody({ ...reader.blank, kind: 'answer', entry });
    transcript.addParagraphs(direct.markdown, more);
    const kind = direct.found || entry ? 'answer' : 'unknown';
    return {
      ...result,
      kind: result.adviceTopic ? 'medical_advice' : kind,
      sources: [...direct.sources, ...(entry?.sources ?? [])],
      related,
    };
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
