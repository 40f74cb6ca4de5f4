import { limitLines, openFile, sampleOf } from '../../../platform/tables';
import { readLovd } from './read-lovd';
import { readJson } from './read-records';
import { readTable } from './read-table';
import { readVcf } from './read-vcf';
import { LIMITS, type SourceFile } from './source';

async function readText(text: string): Promise<SourceFile> {
  const head = text.slice(0, 2000).trimStart();
  if (/^(?:\{\s*"|\[\s*[{\]])/.test(head)) return readJson(text);
  limitLines(text, LIMITS);
  if (/^"?###\sLOVD-version/m.test(head)) return readLovd(text);
  return /^"?(?:##fileformat=VCF|#CHROM\s)/m.test(head) ? readVcf(text) : readTable({ text });
}

/** Tells the format by the content, as a file's name is often wrong. */
export async function readImportFile(bytes: Buffer): Promise<SourceFile> {
  const file = openFile(bytes, LIMITS);
  if (!('text' in file)) return readTable(file);
  return { ...(await readText(file.text)), sample: sampleOf(file.text) };
}
