import { createParser } from 'eventsource-parser';

/** Far more than any event of a chat: one that never ends must not fill the memory. */
const MAX_EVENT_LENGTH = 1_000_000;

/**
 * The JSON events of an OpenAI-style stream, up to `[DONE]`. It may also just stop, so the caller
 * must look for its own last event.
 */
export async function* readEvents<Event>(body: ReadableStream<Uint8Array>): AsyncGenerator<Event> {
  const waiting: string[] = [];
  const parser = createParser({
    maxBufferSize: MAX_EVENT_LENGTH,
    onEvent: ({ data }) => void waiting.push(data.trim()),
    onError(error) {
      if (error.type === 'max-buffer-size-exceeded') throw new RangeError('An event is too long');
    },
  });
  const reader = body.getReader();
  const decoder = new TextDecoder();
  try {
    for (let hasEnded = false; !hasEnded;) {
      const { done, value } = await reader.read();
      hasEnded = done;
      // Some servers leave out the blank line after their last event.
      parser.feed(done ? '\n\n' : decoder.decode(value, { stream: true }));
      for (const data of waiting.splice(0)) {
        if (data === '[DONE]') return;
        const event = data === '' ? null : (JSON.parse(data) as Event | null);
        if (event !== null) yield event;
      }
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}
