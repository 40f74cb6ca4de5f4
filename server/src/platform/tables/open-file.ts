import { gunzipSync } from 'node:zlib';
import { MEGABYTE } from '../../shared/uploads';
import { decodeText } from '../decode-text';
import { UnusableFile } from '../unusable-file';
import { InputError } from '../validation';
import { holdsMoreThan, notReadable, tooManyRows, type Limits } from './limits';

/** Replacing them takes memory for each. */
const MAX_LINE_ENDS = 1_000_000;

/** Text has `\n` at the end of each line. */
export type OpenedFile = { text: string } | { workbook: Buffer };

function gunzip(bytes: Buffer, { megabytes }: Limits): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: megabytes * MEGABYTE });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE'
      ? new UnusableFile('table.unpacksTooLarge', { limit: megabytes })
      : notReadable();
  }
}

/** Tells a workbook from text by the content, as a file's name is often wrong. */
export function openFile(bytes: Buffer, limits: Limits): OpenedFile {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === '504b0304') return { workbook: bytes };
  if (signature === 'd0cf11e0') throw new UnusableFile('table.oldExcel');
  const text = decodeText(signature.startsWith('1f8b') ? gunzip(bytes, limits) : bytes);
  if (text.trim() === '') throw new InputError({ code: 'FILE_EMPTY', field: 'file' });
  if (/^\s*%PDF|\0\0/.test(text.slice(0, 2000))) throw notReadable();
  if (holdsMoreThan(MAX_LINE_ENDS, '\r', text)) throw tooManyRows(limits);
  return { text: text.replace(/\r{1,2}\n|\r/g, '\n') };
}
