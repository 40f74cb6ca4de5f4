// A backup is written under another name until it is whole. That file holds every family's
// details, and no script that deletes old backups knows of it, so it must not outlive its command.
import { spawn } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { readdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beginsAsBackup } from '../features/backup';
import { HOUR } from '../platform/clock';

/** Its input closes when this process ends, however that happens. */
const REMOVE_WHEN_ORPHANED = `process.stdin.resume().on('close', () =>
  require('node:fs').rmSync(process.argv[1], { force: true }))`;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

async function isAbandoned(path: string): Promise<boolean> {
  const [, pid] = /\.(\d+)\.partial$/.exec(path) ?? [];
  if (!pid) return false;
  const found = await stat(path);
  // In a container, or after a restart, the number may be another process's by now.
  const isInUse = isRunning(Number(pid)) && found.mtimeMs > Date.now() - HOUR;
  if (isInUse || !found.isFile()) return false;
  return beginsAsBackup(await buffer(createReadStream(path, { end: 4095 })));
}

/** After a power cut, or the end of a whole container, nobody was left to do it. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    // In a shared folder, it may be someone else's.
    if (await isAbandoned(path).catch(() => false)) await rm(path, { force: true });
  }
}

/** Makes an empty file beside `target`, and returns its path. */
export async function startUnfinished(target: string): Promise<string> {
  const path = `${target}.${process.pid}.partial`;
  await removeAbandoned(dirname(target));
  await writeFile(path, '', { mode: 0o600 });
  spawn(process.execPath, ['--eval', REMOVE_WHEN_ORPHANED, '--', path], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {},
  }).unref();
  return path;
}
