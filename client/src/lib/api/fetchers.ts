import { sendOnce, type Reply } from './send-once';

const GIVE_UP_AFTER = 45_000;

/** On a dead connection a request hangs for minutes, and its form with it. */
function orGiveUp<Result>(request: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('No answer in time')), GIVE_UP_AFTER);
    void request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export const fetchQuery: typeof fetch = (url, options) => orGiveUp(fetch(url, options));

async function replyOf(response: Response): Promise<Reply> {
  const body = (await response.json().catch(() => null)) as Reply['body'];
  return { status: response.status, body };
}

/** Every mutation leaves through here, so that no form has to remember its key. */
export const fetchMutation: typeof fetch = async (url, options) => {
  const content = options?.body as string;
  const { operationName, variables = {} } = JSON.parse(content) as {
    operationName: string;
    variables?: { id?: string };
  };
  // "Log out" or "delete my chats" is safe to repeat, and an earlier answer to it could be untrue.
  const needsKey = Object.keys(variables).length > 0;

  const subject = `${operationName} ${variables.id}`;
  const { status, body } = await sendOnce(subject, content, (key, isOvertaken) => {
    const headers = new Headers(options?.headers);
    if (needsKey) headers.set('Idempotency-Key', key);
    // A block may have been undone since. For a request that differs, the site repeats no old success.
    const sent = isOvertaken ? `${content} ` : content;
    return orGiveUp(fetch(url, { ...options, headers, body: sent }).then(replyOf));
  });
  return new Response(JSON.stringify(body), { status });
};
