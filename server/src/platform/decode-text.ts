// The one place where a file's bytes become text.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1251', 'windows-1252'];

/** A guess, which a few letters can mislead: show people the text before storing it. */
const encodingOf = (bytes: Buffer): string =>
  chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ??
  'utf-8';

export const decodeText = (bytes: Buffer): string => iconv.decode(bytes, encodingOf(bytes));

/** For input that is answered as it arrives, so only its first chunk can be judged. */
export async function* decodeChunks(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  for await (const chunk of chunks) {
    yield (decoder ??= iconv.getDecoder(encodingOf(chunk))).write(chunk);
  }
  yield decoder?.end() ?? '';
}
