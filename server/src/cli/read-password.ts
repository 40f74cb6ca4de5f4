import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { OperatorError } from '../platform/config/operator-error';

/** The first line of standard input; at a terminal, asked for twice and not shown. */
export async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: silence, terminal });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done && terminal) throw new OperatorError('Cancelled. Nothing was changed.');
    // A file saved on Windows may begin with a byte order mark.
    return line.done ? '' : line.value.replace(/^\ufeff/, '');
  }

  try {
    const password = await ask('Password (leave empty to keep that of an existing account): ');
    if (terminal && password !== '' && password !== (await ask('Password again: '))) {
      throw new OperatorError('Passwords do not match. Nothing was changed.');
    }
    return password;
  } finally {
    reader.close();
  }
}
