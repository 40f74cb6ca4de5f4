import { orientationOnly } from './exif';

const MARKER = 0xff;
const END_OF_IMAGE = 0xd9;
const [APP0, APP1, APP2, APP14, APP15, COMMENT] = [0xe0, 0xe1, 0xe2, 0xee, 0xef, 0xfe];
const EXIF = 'Exif\0\0';
/** Up to the size of a thumbnail, which may show what was cropped away. */
const JFIF_FIELDS = 12;

/** A segment with a length follows. The other codes are padding, or part of the picture's data. */
const opensSegment = (code: number): boolean =>
  code >= 0xc0 && code !== MARKER && (code < 0xd0 || code > END_OF_IMAGE);

const isNote = (code: number): boolean => (code >= APP0 && code <= APP15) || code === COMMENT;

/** What a decoder needs of a note: the colours, the pixels' shape, and which way is up. */
function neededOf(code: number, note: Buffer): Buffer | undefined {
  const is = (name: string): boolean => note.toString('latin1', 0, name.length) === name;
  if ((code === APP2 && is('ICC_PROFILE\0')) || (code === APP14 && is('Adobe'))) return note;
  if (code === APP0 && is('JFIF\0')) {
    return Buffer.concat([note.subarray(0, JFIF_FIELDS)], JFIF_FIELDS + 2);
  }
  const exif = code === APP1 && is(EXIF) && orientationOnly(note.subarray(EXIF.length));
  return exif ? Buffer.concat([Buffer.from(EXIF), exif]) : undefined;
}

function segment(code: number, content: Buffer): Buffer {
  const head = Buffer.from([MARKER, code, 0, 0]);
  head.writeUInt16BE(content.length + 2, 2);
  return Buffer.concat([head, content]);
}

/** Ends with the picture: after it, phones append previews and clips with their own locations. */
export function cleanJpeg(file: Buffer): Buffer {
  const parts: Buffer[] = [];
  let copied = 0;
  let at = 0;
  while ((at = file.indexOf(MARKER, at)) >= 0) {
    const code = file[at + 1] ?? 0;
    if (code === END_OF_IMAGE) return Buffer.concat([...parts, file.subarray(copied, at + 2)]);
    if (!opensSegment(code) || at + 4 > file.length) {
      at++;
      continue;
    }
    const end = at + 2 + file.readUInt16BE(at + 2);
    if (isNote(code)) {
      const needed = neededOf(code, file.subarray(at + 4, end));
      parts.push(file.subarray(copied, at), ...(needed ? [segment(code, needed)] : []));
      copied = end;
    }
    at = end;
  }
  return Buffer.concat([...parts, file.subarray(copied)]);
}
