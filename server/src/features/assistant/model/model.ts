import type { EntityManager } from 'typeorm';
import { SECOND, type Clock } from '../../../platform/clock';
import type { ModelConfig } from '../../../platform/config/config';
import { isLoopback } from '../../../platform/config/loopback';
import type { Log } from '../../../platform/log';
import { readEvents } from '../../../shared/event-stream';
import type { PromptMessage } from './prompt';
import { MAX_REPLY_TOKENS, openSdkClient, type RequestCompletion } from './sdk-client';
import { ThoughtFilter } from './thought-filter';
import { reserveTokens } from './token-budget';

/** For a server that ignores the limit on tokens. */
const MAX_REPLY_LENGTH = 6000;
const MAX_LENGTH_WITH_THINKING = 30_000;
/** On the cautious side, in all three languages. */
const BYTES_PER_TOKEN = 3;
/** The names that servers have for a reply that came to its own end. */
const WHOLE = ['stop', 'eos', 'eos_token', 'end_turn', 'stop_sequence'];
/** Models that think by default, whose servers may put the opening tag in the prompt. */
const THINKER = /think|reason|\br1\b|qwq|qwen-?3|glm|minimax|nemotron/i;

type Delta = Record<string, unknown>;

/** Servers differ, so nothing in it is taken for granted. */
interface Chunk {
  error?: unknown;
  choices?: { delta?: Delta | null; finish_reason?: string | null }[];
  usage?: { total_tokens?: number } | null;
}

interface Call {
  prompt: PromptMessage[];
  onText: (text: string) => void;
  cancelled: AbortSignal;
}

interface Outcome {
  /** Null when the reply is whole. Never the server's own words, which may quote the question. */
  failure: string | null;
  usedTokens?: number;
}

/** It comes as text or as a list of parts, under names like `reasoning_content`. */
function amountOfThinking(delta: Delta): number {
  const amounts = Object.entries(delta)
    .filter(([name]) => /^(reasoning|thinking)/.test(name))
    .map(([, value]) => (typeof value === 'string' || Array.isArray(value) ? value.length : 0));
  return Math.max(0, ...amounts);
}

/** A language model behind an OpenAI-compatible server. */
export class Model {
  private client: Promise<RequestCompletion> | undefined;
  /** Guessed from its name, or learnt from a reply that ends a thought which it never opened. */
  private startsByThinking: boolean;

  constructor(
    private readonly config: ModelConfig,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.startsByThinking = THINKER.test(config.model);
  }

  /** Null when the model runs on this machine. */
  get provider(): string | null {
    const { baseUrl, provider } = this.config;
    return provider ?? (isLoopback(baseUrl) ? null : new URL(baseUrl).hostname);
  }

  prepare(): Promise<RequestCompletion> {
    return (this.client ??= openSdkClient(this.config));
  }

  /** Passes on the reply as it is written, and resolves to whether it was finished. */
  async write(db: EntityManager, call: Call): Promise<boolean> {
    const promptTokens = Math.ceil(
      Buffer.byteLength(JSON.stringify(call.prompt)) / BYTES_PER_TOKEN,
    );
    const settle = await reserveTokens(
      db,
      this.clock.now(),
      promptTokens + MAX_REPLY_TOKENS,
      this.config.dailyTokens,
    );
    const { failure, usedTokens }: Outcome = settle
      ? await this.stream(call)
      : { failure: 'the daily cap is reached' };

    // An interrupted call reports no usage, and then its whole reservation stands.
    if (usedTokens !== undefined) await settle?.(usedTokens);
    if (failure && !call.cancelled.aborted) {
      this.log.warn({ reason: failure }, 'The knowledge base answered in place of the model');
    }
    return failure === null;
  }

  private async stream({ prompt, onText, cancelled }: Call): Promise<Outcome> {
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const silence = setTimeout(abort, this.config.timeoutSeconds * SECOND);
    if (cancelled.aborted) abort();
    cancelled.addEventListener('abort', abort);

    let body: ReadableStream<Uint8Array> | undefined;
    let ending: string | undefined;
    let usedTokens: number | undefined;
    let length = 0;
    let lengthWithThinking = 0;
    const thoughts = new ThoughtFilter(this.startsByThinking);
    try {
      body = await (await this.prepare())(prompt, stop.signal);
      for await (const { error, choices, usage } of readEvents<Chunk>(body)) {
        if (error) return { failure: 'an error in the stream' };
        if (Number.isInteger(usage?.total_tokens)) usedTokens = usage?.total_tokens;
        const { delta, finish_reason } = choices?.[0] ?? {};
        if (finish_reason) ending = finish_reason.toLowerCase();
        const content = typeof delta?.content === 'string' ? delta.content : '';
        const thinking = amountOfThinking(delta ?? {});
        if (content === '' && thinking === 0) continue;
        silence.refresh();

        if (thinking > 0) thoughts.thinksElsewhere();
        const text = thoughts.push(content);
        this.startsByThinking ||= thoughts.hasLeaked;
        if (thoughts.hasLeaked) return { failure: 'the reply began with unmarked thinking' };
        length += text.length;
        lengthWithThinking += content.length + thinking;
        if (length > MAX_REPLY_LENGTH || lengthWithThinking > MAX_LENGTH_WITH_THINKING) {
          return { failure: 'the reply is too long' };
        }
        if (text) onText(text);
      }
    } catch (error) {
      if (!body && !stop.signal.aborted) {
        const { status } = error as { status?: number };
        return { failure: status ? `HTTP ${status}` : 'no connection', usedTokens: 0 };
      }
      // Once the reply has ended, only its usage is lost.
      if (!ending) return { failure: stop.signal.aborted ? 'timed out' : 'the stream broke' };
    } finally {
      clearTimeout(silence);
    }
    if (!WHOLE.includes(ending ?? '')) return { failure: 'the reply was cut short', usedTokens };
    const rest = thoughts.end();
    length += rest.length;
    if (length > MAX_REPLY_LENGTH) return { failure: 'the reply is too long', usedTokens };
    if (rest) onText(rest);
    return { failure: length === 0 ? 'the reply is empty' : null, usedTokens };
  }
}
