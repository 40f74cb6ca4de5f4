import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig, siteUrl } from '../../platform/config/config';
import { loadBuiltFrontend } from '../../platform/http/frontend';
import { mailFolder } from '../../platform/mail/mail-folder';
import { untilStopped } from '../serve';
import { withApp } from '../with-app';
import { inviteEveryone, playOut } from './story';

/** Of the operator's settings it is given only the port, so it cannot reach a real database or mailbox. */
export async function demo(port: number): Promise<void> {
  const frontend = await loadBuiltFrontend();
  const stopped = untilStopped();
  const dataDir = await mkdtemp(join(tmpdir(), 'kcnv2-demo-'));
  const config = readConfig({
    PORT: String(port),
    HOST: '127.0.0.1',
    DATA_DIR: dataDir,
    RATE_LIMIT_SCALE: '100',
    LOG_LEVEL: 'warn',
  });
  try {
    await withApp(config, async (app) => {
      await app.loadStarterContent();
      const invited = await inviteEveryone(app);
      await app.serve(frontend);
      const { logins, password } = await playOut(app, config, invited);
      const lines = [
        `The demo is running at ${siteUrl(config)}`,
        'Everyone in it is made up. It is deleted when you stop it with Ctrl+C.',
        `It sends no mail, but writes it to ${mailFolder(dataDir)}.`,
        '',
        ...logins.map(({ role, email }) => `${role.padEnd(12)}${email.padEnd(30)}${password}`),
      ];
      console.log(lines.join('\n'));
      await stopped;
    });
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}
