import { mkdtempSync, promises, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { MEGABYTE } from '../../shared/uploads';
import { RESERVE } from './room';
import { folderStorage } from './storage';

test('a file that would take the room kept for the database is refused, and removed', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'kcnv2-storage-'));
  let free = RESERVE + 5 * MEGABYTE;
  jest
    .spyOn(promises, 'statfs')
    .mockImplementation(async () => ({ blocks: 1, bsize: 1, bavail: free }));
  function* content(megabytes) {
    for (; megabytes > 0; megabytes--, free -= MEGABYTE) yield Buffer.alloc(MEGABYTE);
  }
  const write = (key, megabytes) =>
    folderStorage(folder).write(key, Readable.from(content(megabytes)));

  expect(await write('small', 2)).toBe(2 * MEGABYTE);
  await expect(write('large', 8)).rejects.toMatchObject({ code: 'ENOSPC' });

  expect(readdirSync(folder)).toEqual(['small']);
  rmSync(folder, { recursive: true });
});
