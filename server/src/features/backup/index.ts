import type { Feature, Platform } from '../../platform/feature';
import { BackupResolver } from './backup.resolver';
import { BackupService, type ConfirmPassword } from './backup.service';
import type { ListFiles } from './database/snapshot';
import { downloadRoute } from './download.route';

export type { BackupService } from './backup.service';
export { UnusableBackup, type Summary } from './format/archive';
export { checkBackupFile, type CheckedBackup } from './format/backup-file';
export { encrypt } from './format/encryption';
export type { Send } from './format/write-archive';

export function createBackups(
  platform: Platform,
  listFiles: ListFiles,
  confirmPassword: ConfirmPassword,
): Feature & { service: BackupService } {
  const service = new BackupService(platform, listFiles, confirmPassword);
  return {
    resolvers: [new BackupResolver(service)],
    routes: [downloadRoute(service, platform.clock)],
    service,
  };
}
