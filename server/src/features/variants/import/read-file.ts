import { gunzipSync } from 'node:zlib';
import { decodeText } from '../../../shared/text-encoding';
import { InputError } from '../../../platform/validation';
import { MEGABYTE } from '../../../shared/uploads';
import { IMPORT_LIMIT_MB, IMPORT_LIMIT_ROWS } from '../../../shared/validation/gene-variant';
import { readLovd } from './read-lovd';
import { readDelimited, readJson, readWorkbook } from './read-table';
import { readVcf } from './read-vcf';
import { tooManyRows, UnusableFile, type SourceFile } from './source';

/** Leaves room for empty rows, cells of several lines and LOVD's other sections. */
const MAX_LINES = IMPORT_LIMIT_ROWS * 5;

function gunzip(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: IMPORT_LIMIT_MB * MEGABYTE });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE'
      ? new UnusableFile('import.file.unpacksTooLarge', { limit: IMPORT_LIMIT_MB })
      : new UnusableFile('import.file.notReadable');
  }
}

function readText(text: string): SourceFile {
  const head = text.slice(0, 2000).trimStart();
  if (text.trim() === '') throw new InputError({ code: 'FILE_EMPTY', field: 'file' });
  if (head.includes('\0\0') || head.startsWith('%PDF'))
    throw new UnusableFile('import.file.notReadable');
  if (/^(?:\{\s*"|\[\s*[{\]])/.test(head)) return readJson(text);
  if (text.split('\n', MAX_LINES + 1).length > MAX_LINES) throw tooManyRows();
  if (/^"?### LOVD-version/m.test(head)) return readLovd(text);
  return /^"?(?:##fileformat=VCF|#CHROM\s)/m.test(head) ? readVcf(text) : readDelimited(text);
}

async function readAnyFormat(bytes: Buffer): Promise<SourceFile> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === '504b0304') return readWorkbook(bytes);
  if (signature === 'd0cf11e0') throw new UnusableFile('import.file.oldExcel');
  return readText(decodeText(signature.startsWith('1f8b') ? gunzip(bytes) : bytes));
}

/** Tells the format by the content, as a file's name is often wrong. */
export async function readImportFile(bytes: Buffer): Promise<SourceFile> {
  const file = await readAnyFormat(bytes);
  if (file.rows.length > IMPORT_LIMIT_ROWS) throw tooManyRows();
  return file;
}
