// As it comes, PGlite leaves its writes with the operating system, where a power cut loses them.
import { fsyncSync } from 'node:fs';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The part of Emscripten's NODEFS that is used here. */
interface HostFiles {
  stream_ops: { fsync?: (stream: { nfd: number; node: { isFolder: boolean } }) => number };
  /** Turns Node's error into one that PostgreSQL hears of. */
  tryFSOperation(operation: () => void): void;
}

function addFlush({ NODEFS }: { NODEFS: unknown }): void {
  const files = NODEFS as HostFiles;
  files.stream_ops.fsync = ({ nfd, node }) => {
    // Windows cannot flush a folder.
    if (!node.isFolder || process.platform !== 'win32') files.tryFSOperation(() => fsyncSync(nfd));
    return 0;
  };
}

class FlushingFS extends NodeFS {
  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given);
    const preRun = [...(emscriptenOpts.preRun ?? []), addFlush];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

const SETTINGS = [
  'fsync=on',
  // The default, fdatasync, does nothing in Emscripten.
  'wal_sync_method=fsync',
  // A recycled log file keeps what it held, erased or not.
  'wal_recycle=off',
];

/** Options that open an existing database so that a commit is on the disk when it returns. */
export function flushingTo(folder: string): PGliteOptions {
  return {
    fs: new FlushingFS(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((word) => word !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
  };
}
