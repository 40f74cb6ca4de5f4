import type { DataSource, EntityManager, QueryRunner } from 'typeorm';
import type { DatabaseDriver } from '../db/driver';
import { isPublic, TOPICS, type Change, type Topic } from './topics';

const CHANNEL = 'changes';

/** The transactions that have announced something that visitors can see. */
const changingPublicData = new WeakSet<QueryRunner>();

/** Call it inside the transaction: PostgreSQL delivers on commit, and never after a rollback. */
export async function announce(
  transaction: EntityManager,
  topic: Topic,
  id: string | null,
): Promise<void> {
  const change: Change = { topic, id };
  if (isPublic(topic) && transaction.queryRunner) changingPublicData.add(transaction.queryRunner);
  await transaction.query('SELECT pg_notify($1, $2)', [CHANNEL, JSON.stringify(change)]);
}

/** Given a record's states before and after: only admins hear of one that was a draft in both. */
export function announcePublishable(
  transaction: EntityManager,
  topic: 'GENE_VARIANT' | 'RESOURCE',
  id: string | null,
  ...states: { published: boolean }[]
): Promise<void> {
  const isPublished = states.some(({ published }) => published);
  return announce(transaction, isPublished ? topic : `${topic}_DRAFT`, id);
}

/** Hands committed changes, from every instance, to listeners in this one. */
export class EventBus {
  private readonly listeners = new Set<(change: Change) => void>();

  async connect(driver: DatabaseDriver): Promise<void> {
    await driver.listen(
      CHANNEL,
      (payload) => this.deliver(JSON.parse(payload) as Change),
      () => (Object.keys(TOPICS) as Topic[]).forEach((topic) => this.deliver({ topic, id: null })),
    );
  }

  /** Returns the way to stop listening. */
  listen(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /**
   * Calls back when any instance changes what visitors can see. A change made here is reported
   * before its transaction returns, since its notification may come after the writer's next read.
   */
  onPublicChange(dataSource: DataSource, listener: () => void): void {
    this.listen(({ topic }) => isPublic(topic) && listener());
    dataSource.subscribers.push({
      afterTransactionCommit({ queryRunner }) {
        if (changingPublicData.has(queryRunner)) listener();
      },
    });
  }

  private deliver(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
