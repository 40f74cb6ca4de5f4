// A photo that is pasted into a document keeps its notes.
import { buffer } from 'node:stream/consumers';
import { constants, inflateSync } from 'node:zlib';
import { fromBufferPromise } from 'yauzl';
import { hasLatitude } from './exif';

/** As JPEG, HEIC and PNG introduce it. */
const EXIF_START = /(?:Exif\0\0|eXIf)(?=II\*\0|MM\0\*)/g;
const XMP_COORDINATE = /(?<=GPS(?:Latitude|Longitude)(?:=["']|>))\d[^"'<]{0,40}/g;
const JPEG_NOTE = Buffer.from([0xff, 0xe1]);
/** A photo's notes are at its start. */
const NOTES_WITHIN = 256 * 1024;

const PDF_IS_LOCKED = /\/Encrypt\s*[\d<]/;
const PDF_STREAM_START = />>\s*stream\r?\n/g;
/** What a stream is, as its dictionary says. That is in the clear even in a locked file. */
const PICTURE_OR_ATTACHMENT = /\/(Subtype\s*\/Image|EmbeddedFile|Params)\b/;
const MAY_HAVE_NOTES = /\/(DCTDecode|JPXDecode|Type\s*\/Metadata|EmbeddedFile|Params)\b/;
const WRAPPING = /(?<=\/)(Flate|LZW|ASCII85|ASCIIHex|RunLength|Brotli)(?=Decode)/g;
const DICTIONARY_WITHIN = 4096;

function* placedExifsIn(file: Buffer, text: string): Generator<number> {
  for (const { index, 0: name } of text.matchAll(EXIF_START)) {
    if (hasLatitude(file.subarray(index + name.length))) yield index;
  }
}

function namesPlace(file: Buffer): boolean {
  const text = file.toString('latin1');
  return !placedExifsIn(file, text).next().done || text.search(XMP_COORDINATE) >= 0;
}

/**
 * A PDF holds a JPEG as it came, and points to its parts by offset, so the notes are blanked where
 * they stand. One that names no place stays the same, byte for byte, and so keeps its signature.
 */
export function cleanPdf(file: Buffer): Buffer {
  const text = file.toString('latin1');
  for (const at of placedExifsIn(file, text)) {
    if (!file.subarray(at - 4, at - 2).equals(JPEG_NOTE)) continue;
    file.subarray(at, at - 2 + file.readUInt16BE(at - 2)).fill(0);
  }
  for (const { index, 0: coordinate } of text.matchAll(XMP_COORDINATE)) {
    file.fill(' ', index, index + coordinate.length);
  }
  return file;
}

function streamMayNamePlace(dictionary: string, start: Buffer): boolean {
  const wrapping = dictionary.match(WRAPPING)?.join();
  if (!wrapping) return namesPlace(start);
  if (wrapping !== 'Flate') return true;
  try {
    return namesPlace(inflateSync(start, { finishFlush: constants.Z_SYNC_FLUSH }));
  } catch {
    return true;
  }
}

/** What `cleanPdf` cannot reach: a photo or its notes, encrypted or compressed once more. */
export async function pdfMayHidePlace(content: AsyncIterable<Buffer>): Promise<boolean> {
  const file = await buffer(content);
  const text = file.toString('latin1');
  const isLocked = PDF_IS_LOCKED.test(text);
  return [...text.matchAll(PDF_STREAM_START)].some(({ index, 0: keyword }) => {
    const before = text.slice(Math.max(0, index - DICTIONARY_WITHIN), index);
    const dictionary = before.slice(before.lastIndexOf('obj') + 1);
    if (isLocked) return PICTURE_OR_ATTACHMENT.test(dictionary);
    if (!MAY_HAVE_NOTES.test(dictionary)) return false;
    const stream = file.subarray(index + keyword.length).subarray(0, NOTES_WITHIN);
    return streamMayNamePlace(dictionary, stream);
  });
}

async function startOf(content: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of content) {
    chunks.push(chunk);
    if ((length += chunk.length) >= NOTES_WITHIN) break;
  }
  return Buffer.concat(chunks);
}

async function packedPhotoNamesPlace(file: Buffer): Promise<boolean> {
  const zip = await fromBufferPromise(file);
  for await (const entry of zip.eachEntry()) {
    if (!/(^|\/)media\/./i.test(entry.fileName)) continue;
    if (namesPlace(await startOf(await zip.openReadStreamPromise(entry)))) return true;
  }
  return false;
}

/** A `.docx` is a zip. In a `.doc`, or a zip that will not open, the bytes are all that there is. */
export async function wordFileNamesPlace(content: AsyncIterable<Buffer>): Promise<boolean> {
  const file = await buffer(content);
  return packedPhotoNamesPlace(file).catch(() => namesPlace(file));
}
