import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { OperatorError } from '../platform/config/operator-error';
import { MEGABYTE } from '../shared/uploads';

/** A file that the operator named. It may be a pipe, so its size is known only by reading it. */
export async function readNamedFile(path: string, limitMb: number): Promise<Buffer> {
  const bytes = await buffer(createReadStream(path, { end: limitMb * MEGABYTE })).catch(
    ({ code }: NodeJS.ErrnoException) => {
      const reason = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }[code ?? ''];
      throw new OperatorError(`Cannot read ${path}: ${reason ?? code}.`);
    },
  );
  if (bytes.length <= limitMb * MEGABYTE) return bytes;
  throw new OperatorError(`${path} is larger than the limit of ${limitMb} MB.`);
}
