import { open, readdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Makes the names in a folder survive a power cut. Windows and some network drives cannot. */
export async function flushFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** A folder with all that is in it. */
export async function flushTree(path: string): Promise<void> {
  for (const entry of await readdir(path, { withFileTypes: true })) {
    if (entry.isDirectory()) {
      await flushTree(join(path, entry.name));
    } else {
      const file = await open(join(path, entry.name), 'r+');
      await file.sync().finally(() => file.close());
    }
  }
  await flushFolder(path);
}

/** Renames what has been flushed, so that the new name, too, survives a power cut. */
export async function putInPlace(unfinished: string, path: string): Promise<void> {
  await rename(unfinished, path);
  await flushFolder(dirname(path));
}
