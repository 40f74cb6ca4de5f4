import { statfs } from 'node:fs/promises';
import { MEGABYTE } from '../../shared/uploads';

/** The database is often on the same disk, and stops when it cannot write its log. */
export const RESERVE = 100 * MEGABYTE;

/** A step for `pipeline` that fails as a full disk does, but while the reserve is still free. */
export function leavingRoom(folder: string) {
  return async function* (content: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    let unchecked = Infinity;
    for await (const chunk of content) {
      if ((unchecked += chunk.length) > MEGABYTE) {
        unchecked = 0;
        const { blocks, bavail, bsize } = await statfs(folder);
        // Some network drives report no size at all.
        if (blocks > 0 && bavail * bsize < RESERVE + chunk.length) {
          throw Object.assign(new Error('The disk is nearly full'), { code: 'ENOSPC' });
        }
      }
      yield chunk;
    }
  };
}
