import type { EntityManager } from 'typeorm';
import { SECOND, type Clock } from '../../../platform/clock';
import type { ModelConfig } from '../../../platform/config/config';
import type { Log } from '../../../platform/log';
import { readEvents } from '../../../shared/event-stream';
import type { PromptMessage } from './prompt';
import { MAX_REPLY_TOKENS, openSdkClient, type RequestCompletion } from './sdk-client';
import { reserveTokens } from './token-budget';

/** For a server that ignores the limit on tokens. */
const MAX_REPLY_LENGTH = 6000;
/** On the cautious side, in all three languages. */
const BYTES_PER_TOKEN = 3;
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Servers differ, so nothing in it is taken for granted. */
interface Chunk {
  error?: unknown;
  choices?: { delta?: { content?: unknown }; finish_reason?: string | null }[];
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

/** A language model behind an OpenAI-compatible server. */
export class Model {
  private client: Promise<RequestCompletion> | undefined;

  constructor(
    private readonly config: ModelConfig,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Null when the model runs on this machine. */
  get provider(): string | null {
    const { hostname } = new URL(this.config.baseUrl);
    return this.config.provider ?? (THIS_MACHINE.test(hostname) ? null : hostname);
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
    try {
      body = await (await this.prepare())(prompt, stop.signal);
      for await (const { error, choices, usage } of readEvents<Chunk>(body)) {
        if (error) return { failure: 'an error in the stream' };
        if (Number.isInteger(usage?.total_tokens)) usedTokens = usage?.total_tokens;
        const { delta, finish_reason } = choices?.[0] ?? {};
        ending = finish_reason ?? ending;
        if (typeof delta?.content !== 'string') continue;

        const text = length === 0 ? delta.content.trimStart() : delta.content;
        if (text === '') continue;
        length += text.length;
        if (length > MAX_REPLY_LENGTH) return { failure: 'the reply is too long' };
        silence.refresh();
        onText(text);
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
    if (ending !== 'stop') return { failure: 'the reply was cut short', usedTokens };
    return { failure: length === 0 ? 'the reply is empty' : null, usedTokens };
  }
}
