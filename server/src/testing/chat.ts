import { readEvents } from '../shared/event-stream';

export function postChat(browser, body, options = {}) {
  return browser.fetch('/api/chat', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    ...options,
  });
}

/** Asks the assistant. Returns the reply's last event, with the whole `text`. */
export async function ask(browser, content, { earlier = [], ...body } = {}) {
  const messages = [...earlier, { role: 'user', content }];
  const response = await postChat(browser, { messages, ...body });
  if (!response.ok) return { status: response.status, ...(await response.json()) };
  const events = [];
  for await (const event of readEvents(response.body)) events.push(event);
  return { ...events.at(-1), text: events.map(({ choices }) => choices[0].delta.content).join('') };
}

/** The index is in memory, so it outlives the emptying of tables until an entry is next saved. */
export async function indexStarterKnowledge(site) {
  await site.app.loadStarterContent();
  await site.runJob('index the knowledge base');
}
