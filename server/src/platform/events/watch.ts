import type { Permission } from '../../shared/permissions';
import { can, type Context } from '../access/context';
import { outlastOutage } from '../db/outage';
import { isPublic, TOPICS, type Change, type Topic } from './topics';

const MAX_QUEUED = 100;

/**
 * The changes under these topics that the caller may hear of, judged by her rights at the moment
 * of each. Not a generator, as one that is waiting cannot be stopped.
 */
export function watch(
  ctx: Context,
  permission: Permission,
  topics: [Topic, ...Topic[]],
): AsyncIterableIterator<Change> {
  let queue: Change[] = [];
  let wake = (): void => undefined;
  let open = true;

  function concernsCaller({ topic, id }: Change): boolean {
    // Any subscriber must learn that her rights have changed.
    if (topic !== 'OWN_ACCOUNT' && !topics.includes(topic)) return false;
    if (TOPICS[topic] !== 'OWN_ACCOUNT') return true;
    return ctx.session !== null && (id === null || id === ctx.session.accountId);
  }

  const stopListening = ctx.events.listen((change) => {
    if (!concernsCaller(change)) return;
    // A subscriber that falls behind is told once that anything may have changed.
    if (queue.length < MAX_QUEUED) queue.push(change);
    else queue = [{ topic: topics[0], id: null }];
    wake();
  });

  const reloadSession = (): Promise<void> =>
    outlastOutage(
      ctx.db,
      () => ctx.reloadSession(),
      () => open,
    );

  function close(): void {
    open = false;
    stopListening();
    wake();
  }

  return {
    async next() {
      while (open) {
        const change = queue.shift();
        if (!change) {
          await new Promise<void>((resolve) => (wake = resolve));
          continue;
        }
        // Needs no rights, so thousands of subscribers cost the database nothing.
        if (isPublic(change.topic) && permission === 'PUBLIC')
          return { done: false, value: change };
        await reloadSession().catch((error: unknown) => {
          close(); // Nobody calls `return` on a stream that has failed.
          throw error;
        });
        if (!can(ctx, permission)) {
          // The field's own permission check turns this last event into the error that says why.
          close();
          return { done: false, value: { topic: topics[0], id: null } };
        }
        if (topics.includes(change.topic) && can(ctx, TOPICS[change.topic])) {
          return { done: false, value: change };
        }
      }
      return { done: true, value: undefined };
    },
    return() {
      close();
      return Promise.resolve({ done: true, value: undefined });
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
