// Imports no database code, so that it starts at once.
import { pipeline } from 'node:stream/promises';
import { OperatorError } from '../platform/config/operator-error';
import { decodeChunks, decodeText } from '../platform/decode-text';
import { sayNotes } from '../platform/genetics-messages';
import { packagePath } from '../platform/paths';
import { checkName, MAX_NAME_LENGTH, readReference, type GeneReference } from '../shared/genetics';
import { readNamedFile } from './read-file';

const REFERENCE_LIMIT_MB = 50;

async function loadReference(path: string): Promise<GeneReference> {
  const result = readReference(decodeText(await readNamedFile(path, REFERENCE_LIMIT_MB)));
  if (result.ok) return result.reference;
  throw new OperatorError(`${path}: ${sayNotes('en', [result.problem]).join()}`);
}

/** The whole lines of each chunk as it arrives. An endless line is cut past the limit of a name. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let rest = '';
  let afterReturn = false;
  for await (const text of decodeChunks(input)) {
    const lines = (rest + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    rest = lines.pop()!.slice(0, MAX_NAME_LENGTH + 1);
    yield lines;
  }
  if (rest) yield [rest];
}

function answer(line: string, reference: GeneReference): string {
  const check = checkName(line, reference);
  const { input, status, cdna, protein, type, exon, genomic } = check;
  const said = sayNotes('en', [...check.problems, ...check.repairs, ...check.notes]);
  if (check.repairs.length > 0 && check.readAs) said.unshift(`Read as ${check.readAs}.`);
  const message = said.join(' ') || null;
  return `${JSON.stringify({ input, status, cdna, protein, type, exon, genomic, message })}\n`;
}

export async function variantsCheck({ gene }: { gene?: string }): Promise<void> {
  const reference = await loadReference(gene ?? packagePath('server/starter/gene.json'));
  async function* answers(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
    for await (const lines of linesOf(input)) {
      yield lines.map((line) => answer(line, reference)).join('');
    }
  }
  await pipeline(process.stdin, answers, process.stdout).catch((error: NodeJS.ErrnoException) => {
    // The reader, such as `head`, has seen enough.
    if (error.code !== 'EPIPE') throw error;
  });
}
