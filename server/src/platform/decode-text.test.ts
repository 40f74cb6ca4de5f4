import { Readable } from 'node:stream';
import { text as collect } from 'node:stream/consumers';
import { encode } from 'iconv-lite';
import { decodeChunks, decodeText } from './decode-text';

const RUSSIAN = 'Имя;Почта\r\nАнна Петрова;anna@example.org\r\n';
const PORTUGUESE = 'Nome,Observações\nJoão,“mãe” – sim\n';

test.each([
  ['utf-8', false, RUSSIAN + PORTUGUESE],
  ['utf-8', true, RUSSIAN + PORTUGUESE],
  ['utf-16le', true, RUSSIAN + PORTUGUESE],
  ['utf-16be', true, RUSSIAN + PORTUGUESE],
  ['utf-16le', false, PORTUGUESE],
  ['utf-16be', false, PORTUGUESE],
  ['windows-1251', false, RUSSIAN],
  ['windows-1252', false, PORTUGUESE],
  ['utf-8', false, ''],
])('%s, with a byte order mark: %s', (encoding, addBOM, text) => {
  expect(decodeText(encode(text, encoding, { addBOM }))).toBe(text);
});

test('UTF-8 whose first letters come after a megabyte', () => {
  const bytes = Buffer.from('name,1\n'.repeat(150_000) + RUSSIAN);
  expect(decodeText(bytes).slice(-RUSSIAN.length)).toBe(RUSSIAN);
});

test('after a first line in ASCII, a stream is UTF-8, wherever it is cut', async () => {
  const first = Buffer.from('c.1A>G\n');
  const rest = Buffer.from(RUSSIAN);
  for (let cut = 1; cut < rest.length; cut++) {
    const chunks = Readable.from([first, rest.subarray(0, cut), rest.subarray(cut)]);
    expect(await collect(decodeChunks(chunks))).toBe(first + RUSSIAN);
  }
});
