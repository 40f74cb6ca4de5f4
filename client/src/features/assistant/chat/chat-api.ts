import type { ChatMessage, ChatStatus, ReplyDetails } from '@shared/chat';
import { readEvents } from '@shared/event-stream';
import type { Language } from '@shared/languages';
import type { Problem } from '@shared/validation/problems';

const PATH = '/api/chat';

type ChatEvent = { choices?: { delta?: { content?: string } }[] } & (
  ReplyDetails | { kind?: undefined }
);

export async function fetchStatus(): Promise<ChatStatus> {
  const response = await fetch(PATH);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return (await response.json()) as ChatStatus;
}

export async function markUnhelpful(replyId: string): Promise<void> {
  const response = await fetch(`${PATH}/${replyId}/unhelpful`, { method: 'POST' });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
}

/** Resolves to a whole reply's details, or to why the question was refused. Anything else throws. */
export async function streamReply(
  request: { messages: ChatMessage[]; lang: Language },
  onText: (text: string) => void,
  signal: AbortSignal,
): Promise<ReplyDetails | Problem> {
  const response = await fetch(PATH, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(request),
    signal,
  });
  if (!response.ok || !response.body) {
    const { userErrors } = (await response.json()) as { userErrors?: Problem[] };
    if (userErrors?.[0]) return userErrors[0];
    throw new Error(`HTTP ${response.status}`);
  }

  let details: ReplyDetails | undefined;
  for await (const event of readEvents<ChatEvent>(response.body)) {
    const text = event.choices?.[0]?.delta?.content;
    if (text) onText(text);
    if (event.kind) details = event;
  }
  if (!details) throw new Error('The reply was cut short');
  return details;
}
