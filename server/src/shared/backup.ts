export const BACKUP_ROUTE = '/api/backup';

/** Sorts by date, and names no diagnosis on a shared computer. */
export function backupFileName(madeAt: Date): string {
  return `site-backup-${madeAt.toISOString().slice(0, 16).replace(/[T:]/g, '-')}.tar.gz.age`;
}
