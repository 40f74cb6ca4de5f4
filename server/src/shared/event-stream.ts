/** Far more than any event of a chat: a line that never ends must not fill the memory. */
const MAX_LINE_LENGTH = 1_000_000;

async function* linesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = '';
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const lines = (rest + decoder.decode(read.value, { stream: true })).split(/[\r\n]/);
      rest = lines.pop() ?? '';
      if (rest.length > MAX_LINE_LENGTH) throw new RangeError('An event is too long');
      yield* lines;
    }
    yield rest;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/**
 * The JSON events of an OpenAI-style stream, up to `[DONE]`, wherever its bytes were cut. It may
 * also just stop, so the caller must look for its own last event.
 */
export async function* readEvents<Event>(body: ReadableStream<Uint8Array>): AsyncGenerator<Event> {
  let unfinished = '';
  for await (const line of linesOf(body)) {
    if (!line.startsWith('data:')) continue;
    const data = line.slice('data:'.length).trim();
    if (data === '[DONE]') return;
    unfinished += data;
    if (unfinished.length > MAX_LINE_LENGTH) throw new RangeError('An event is too long');
    const event = parse(unfinished);
    if (event === undefined) continue;
    unfinished = '';
    if (event !== null) yield event as Event;
  }
}
