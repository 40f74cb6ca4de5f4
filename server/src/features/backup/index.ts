import type { Feature, Platform } from '../../platform/feature';
import { copyRetractions } from '../../platform/privacy/retraction-list';
import { BackupResolver } from './backup.resolver';
import { BackupService, type ConfirmPassword } from './backup.service';
import type { ListFiles } from './database/snapshot';
import { downloadRoute } from './download.route';
import { Recovery } from './recovery';

export type { BackupService } from './backup.service';
export { tablesOf } from './database/catalog';
export { UnusableBackup, type Summary } from './format/archive';
export { beginsAsBackup, checkBackupFile, type CheckedBackup } from './format/backup-file';
export { encrypt } from './format/encryption';
export type { Send } from './format/write-archive';

export function createBackups(
  platform: Platform,
  listFiles: ListFiles,
  confirmPassword: ConfirmPassword,
  features: Feature[],
): Feature & { service: BackupService } {
  const recovery = new Recovery(platform, features);
  const service = new BackupService(platform, listFiles, confirmPassword, recovery);
  return {
    resolvers: [new BackupResolver(service)],
    routes: [downloadRoute(service, platform.clock)],
    jobs: [copyRetractions(recovery.list)],
    prepare: (db) => recovery.atStart(db),
    service,
  };
}
