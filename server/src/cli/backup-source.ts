// Only one process may open the embedded database. So a running site lets `backup` in by a door:
// a port on loopback, whose number and key are in a file that only the data folder's owner reads.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { App } from '../app';
import type { Send } from '../features/backup';
import { digest } from '../platform/access/secrets';
import type { Config } from '../platform/config/config';
import { OperatorError, reasonOf } from '../platform/config/operator-error';
import { embeddedFolder } from '../platform/db/embedded';
import { backupDoorFile, FolderInUse } from '../platform/db/folder-lock';
import { withApp } from './with-app';

export interface BackupSource {
  write(send: Send): Promise<unknown>;
  noteMade(isComplete: boolean): Promise<unknown>;
}

function sourceOf({ backups, db }: App): BackupSource {
  return {
    write: (send) => backups.write(db, send),
    noteMade: (isComplete) => backups.noteMade(db, null, isComplete),
  };
}

/** Returns the way to close it. */
export async function openBackupDoor(app: App, config: Config): Promise<() => Promise<void>> {
  const source = sourceOf(app);
  const key = randomUUID();
  const inProgress = new Set<Promise<void>>();

  async function answer({ headers, url }: IncomingMessage, response: ServerResponse) {
    try {
      if (digest(headers.authorization ?? '') !== digest(key)) response.writeHead(403);
      else if (url === '/archive') await source.write((archive) => pipeline(archive, response));
      else await source.noteMade(url === '/made/complete');
      response.end();
    } catch (error) {
      app.log.warn({ err: error }, 'A backup was not finished');
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(reasonOf(error));
    }
  }

  const door = createServer((incoming, response) => {
    const answering = answer(incoming, response).finally(() => inProgress.delete(answering));
    inProgress.add(answering);
  });
  await once(door.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = door.address() as AddressInfo;
  const file = backupDoorFile(config.dataDir);
  await writeFile(file, JSON.stringify({ port, key }), { mode: 0o600 });

  return async () => {
    await rm(file, { force: true });
    door.close().closeAllConnections();
    await Promise.all(inProgress);
  };
}

async function sourceBehindDoor(file: string): Promise<BackupSource> {
  const { port, key } = JSON.parse(await readFile(file, 'utf8')) as { port: number; key: string };
  const failed = (error: unknown): Error =>
    new OperatorError(`The running site did not finish the backup (${reasonOf(error)}).`);

  async function ask(path: string): Promise<IncomingMessage> {
    const options = { host: '127.0.0.1', port, path, method: 'POST', agent: false };
    const asking = request({ ...options, headers: { authorization: key } }).end();
    const [response] = (await once(asking, 'response')) as [IncomingMessage];
    if (response.statusCode !== 200) throw failed(await text(response));
    return response;
  }
  const explain = (error: NodeJS.ErrnoException): never => {
    throw error.code?.startsWith('ECONN') ? failed(error) : error;
  };
  return {
    write: (send) => ask('/archive').then(send).catch(explain),
    noteMade: (isComplete) =>
      ask(`/made/${isComplete ? 'complete' : 'incomplete'}`)
        .then(text)
        .catch(explain),
  };
}

/** Never migrates: the backup that is made before an upgrade must be of the site before it. */
export async function withBackupSource<Result>(
  config: Config,
  use: (source: BackupSource) => Promise<Result>,
): Promise<Result> {
  const { databaseUrl, dataDir } = config;
  if (!databaseUrl && !existsSync(embeddedFolder(dataDir))) {
    throw new OperatorError(
      `There is no site in ${dataDir}. Set DATA_DIR or DATABASE_URL as the site has them.`,
    );
  }
  try {
    return await withApp(config, (app) => use(sourceOf(app)), { migrate: false });
  } catch (error) {
    const file = backupDoorFile(dataDir);
    if (!(error instanceof FolderInUse && existsSync(file))) throw error;
    return use(await sourceBehindDoor(file));
  }
}
