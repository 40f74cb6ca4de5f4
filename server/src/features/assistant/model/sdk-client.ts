import { SECOND } from '../../../platform/clock';
import type { ModelConfig } from '../../../platform/config/config';
import type { PromptMessage } from './prompt';

/** With room for a model that thinks before it writes. */
export const MAX_REPLY_TOKENS = 1500;
/** A parent is waiting, and the knowledge base can answer now. */
const LONGEST_RETRY_WAIT = 5 * SECOND;

/** Resolves to the body of a streamed completion. */
export type RequestCompletion = (
  messages: PromptMessage[],
  signal: AbortSignal,
) => Promise<ReadableStream<Uint8Array>>;

function retryWaitOf({ headers }: Response): number {
  const after = headers.get('retry-after') ?? '0';
  const wait = Number(after) * SECOND || Date.parse(after) - Date.now();
  return Number(headers.get('retry-after-ms')) || wait;
}

/** The SDK's own headers are replaced: it adds whatever OPENAI_CUSTOM_HEADERS holds. */
function fetchWith(apiKey: string | undefined): typeof fetch {
  const headers = {
    'content-type': 'application/json',
    accept: 'text/event-stream, application/json',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  return async (url, init) => {
    // A redirect would take a question to someone the visitor was not told of.
    const response = await fetch(url, { ...init, headers, redirect: 'error' });
    if (response.ok || !(retryWaitOf(response) > LONGEST_RETRY_WAIT)) return response;
    await response.body?.cancel();
    return new Response(null, { status: response.status, headers: { 'x-should-retry': 'false' } });
  };
}

/** OpenAI's newer models refuse the old name of this limit, and Ollama knows only that one. */
export function nameOfLimit(baseUrl: string): string {
  const isOpenAi = /(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname);
  return isOpenAi ? 'max_completion_tokens' : 'max_tokens';
}

export async function openSdkClient({
  baseUrl,
  apiKey,
  model,
  timeoutSeconds,
}: ModelConfig): Promise<RequestCompletion> {
  // Large, and most sites run without it.
  const { OpenAI } = await import('openai');
  // Each option that is left out would be read from an OPENAI_* variable.
  const client = new OpenAI({
    baseURL: baseUrl,
    apiKey: apiKey ?? 'none',
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: 'off',
    timeout: timeoutSeconds * SECOND,
    fetch: fetchWith(apiKey),
  });

  return async (messages, signal) => {
    // The body is read by us: the SDK's reader throws on an empty `data:` keep-alive, drops a last
    // event that lacks its blank line, and waits on after [DONE].
    const { body } = await client.chat.completions
      .create(
        {
          model,
          messages,
          stream: true,
          stream_options: { include_usage: true },
          [nameOfLimit(baseUrl)]: MAX_REPLY_TOKENS,
        },
        { signal },
      )
      .asResponse();
    if (!body) throw new Error('The response has no body');
    return body as ReadableStream<Uint8Array>;
  };
}
