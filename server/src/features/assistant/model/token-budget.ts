import { Column, Entity, PrimaryColumn, type EntityManager } from 'typeorm';

@Entity('model_usage')
export class ModelUsageRecord {
  /** In UTC. */
  @PrimaryColumn('date') day!: string;
  @Column('integer') tokens!: number;
}

/** Replaces the reserved figure with what the call really used. */
export type Settle = (usedTokens: number) => Promise<void>;

/**
 * Books tokens before a call, so that calls made at once, on any instance, cannot pass the cap
 * together. Null when they no longer fit into the day.
 */
export async function reserveTokens(
  db: EntityManager,
  now: Date,
  tokens: number,
  cap: number,
): Promise<Settle | null> {
  if (tokens > cap) return null;
  const day = now.toISOString().slice(0, 10);
  const booked = await db.query<unknown[]>(
    `INSERT INTO model_usage VALUES ($1, $2)
     ON CONFLICT (day) DO UPDATE SET tokens = model_usage.tokens + $2
     WHERE model_usage.tokens + $2 <= $3 RETURNING day`,
    [day, tokens, cap],
  );
  if (booked.length === 0) return null;
  return async (usedTokens) => {
    await db.increment(ModelUsageRecord, { day }, 'tokens', usedTokens - tokens);
  };
}
