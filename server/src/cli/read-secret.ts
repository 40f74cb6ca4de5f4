import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { OperatorError } from '../platform/config/operator-error';

/** The first line of standard input; at a terminal it is not shown, and may be asked for twice. */
export async function readSecret(prompt: string, promptAgain?: string): Promise<string> {
  const terminal = process.stdin.isTTY;
  const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: silence, terminal });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(question: string): Promise<string> {
    if (terminal) process.stderr.write(question);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done && terminal) throw new OperatorError('Cancelled. Nothing was changed.');
    // A file saved on Windows may begin with a byte order mark.
    return line.done ? '' : line.value.replace(/^\ufeff/, '');
  }

  try {
    const secret = await ask(prompt);
    if (terminal && promptAgain && secret !== '' && secret !== (await ask(promptAgain))) {
      throw new OperatorError('The two do not match. Nothing was changed.');
    }
    return secret;
  } finally {
    reader.close();
  }
}
