import { crc32 } from 'node:zlib';
import { orientationOnly } from './exif';

const SIGNATURE_SIZE = 8;
/** A chunk's length, type and checksum. */
const FRAME_SIZE = 12;

/** The optional chunks that change how it looks: transparency, colours, pixel shape, animation. */
const NEEDED = 'tRNS gAMA cHRM sRGB iCCP cICP mDCV cLLI sBIT bKGD pHYs acTL fcTL fdAT'.split(' ');
const isOptional = (type: string): boolean => /^[a-z]/.test(type);

function chunk(type: string, content: Buffer): Buffer {
  const whole = Buffer.alloc(FRAME_SIZE + content.length);
  whole.writeUInt32BE(content.length);
  whole.write(type, 4);
  content.copy(whole, 8);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** Ends with the picture: some editors leave the uncropped one after it. */
export function cleanPng(file: Buffer): Buffer {
  const parts: Buffer[] = [];
  let copied = 0;
  for (let at = SIGNATURE_SIZE; at + FRAME_SIZE <= file.length;) {
    const type = file.toString('latin1', at + 4, at + 8);
    const end = at + FRAME_SIZE + file.readUInt32BE(at);
    if (type === 'IEND') return Buffer.concat([...parts, file.subarray(copied, end)]);
    if (isOptional(type) && !NEEDED.includes(type)) {
      const exif = type === 'eXIf' && orientationOnly(file.subarray(at + 8, end - 4));
      parts.push(file.subarray(copied, at), ...(exif ? [chunk(type, exif)] : []));
      copied = end;
    }
    at = end;
  }
  return Buffer.concat([...parts, file.subarray(copied)]);
}
