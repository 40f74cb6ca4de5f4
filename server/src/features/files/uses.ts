import type { EntityManager } from 'typeorm';

/** These are the record's files now. Its others stay in the bin, for a Restore to find. */
export async function useFiles(
  transaction: EntityManager,
  recordId: string,
  uploadIds: string[],
  now: Date,
): Promise<void> {
  await transaction.query(
    'UPDATE upload_uses SET ended_at = $2 WHERE record_id = $1 AND ended_at IS NULL',
    [recordId, now],
  );
  if (uploadIds.length === 0) return;
  await transaction.query(
    `INSERT INTO upload_uses (upload_id, record_id)
     SELECT id, $1 FROM uploads WHERE id = ANY($2) AND size IS NOT NULL FOR SHARE
     ON CONFLICT (upload_id, record_id) DO UPDATE SET ended_at = NULL`,
    [recordId, uploadIds],
  );
}

/** When a record is deleted for good. Returns the files that it ever had, to `discard`. */
export async function forgetFiles(transaction: EntityManager, recordId: string): Promise<string[]> {
  const [rows] = await transaction.query<[{ id: string }[]]>(
    'DELETE FROM upload_uses WHERE record_id = $1 RETURNING upload_id AS id',
    [recordId],
  );
  return rows.map(({ id }) => id);
}
