const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** As a stream, since Node's shortcut for whole buffers reads Windows-1252 as Latin-1. */
const decodeAs = (encoding: string, bytes: Uint8Array): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

/** With no byte order mark, UTF-16 shows by the zero that goes with each digit and separator. */
function utf16Of(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 1000);
  const zeros = (side: number): number =>
    head.filter((byte, at) => !byte && at % 2 === side).length;
  if (zeros(0) + zeros(1) < head.length / 20) return null;
  return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be';
}

/** Read as Cyrillic, Russian has whole words of it, and Portuguese single letters in Latin words. */
function decodeWindows(bytes: Uint8Array): string {
  const cyrillic = decodeAs('windows-1251', bytes);
  const russian = count(cyrillic, /[а-яё]{3,}|с\.\d|[АСТГ]>|>[АСТГ]/gi);
  const western = count(cyrillic, /[a-z][а-яё]|[а-яё][a-z]/gi);
  return russian > western ? cyrillic : decodeAs('windows-1252', bytes);
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return decodeAs(utf16, bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows(bytes);
  }
}

/** A file's text, however it was saved, with `\n` ending each line. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r{1,2}\n|\r/g, '\n');
}
