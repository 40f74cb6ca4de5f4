import { siteUrl, type Config } from '../platform/config/config';
import { loadBuiltFrontend, type Frontend } from '../platform/http/frontend';
import { mailFolder } from '../platform/mail/mail-folder';
import { openBackupDoor } from './backup-source';
import { withApp } from './with-app';

export function untilStopped(): Promise<void> {
  // Kept on: npm and the terminal each pass a Ctrl+C along, and the second must not cut us short.
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

function notices(config: Config): string[] {
  const { databaseUrl, dataDir, publicUrl, smtpUrl } = config;
  return [
    !databaseUrl && `Data is in ${dataDir}. For a public site, set DATABASE_URL.`,
    !smtpUrl && `Mail is written to ${mailFolder(dataDir)}. To send it, set SMTP_URL.`,
    smtpUrl &&
      !publicUrl &&
      `Links in mail lead to ${siteUrl(config)}. To change that, set PUBLIC_URL.`,
  ].filter((notice) => typeof notice === 'string');
}

export async function serve(config: Config, developmentFrontend?: Frontend): Promise<void> {
  const frontend = developmentFrontend ?? (await loadBuiltFrontend());
  await withApp(config, async (app) => {
    const stopped = untilStopped();
    await app.loadStarterContent();
    await app.serve(frontend);
    const closeDoor = config.databaseUrl ? undefined : await openBackupDoor(app, config);

    const setupLink = await app.accounts.adminSetup.issueLink(app.db);
    const lines = [`The site is running at ${siteUrl(config)}`, ...notices(config)];
    if (setupLink) lines.push('', 'To become its first admin, open this one-time link:', setupLink);
    console.log(lines.join('\n'));
    await stopped;
    await closeDoor?.();
  });
}
