// A phone stores a photo as its sensor lay, and says in the Exif block which way is up.

const ORIENTATION_TAG = 0x0112;
const ENTRY_SIZE = 12;
/** A big-endian TIFF header, and one directory whose one entry is the orientation. */
const ONE_ENTRY = '4d4d002a00000008' + '0001' + '011200030000000100000000' + '00000000';
const ITS_VALUE_AT = 18;

function orientationIn(exif: Buffer): number | undefined {
  const isLittleEndian = exif.toString('latin1', 0, 2) === 'II';
  function numberAt(at: number, size: number): number {
    if (at + size > exif.length) return 0;
    return isLittleEndian ? exif.readUIntLE(at, size) : exif.readUIntBE(at, size);
  }
  const directory = numberAt(4, 4);
  for (let index = 0; index < numberAt(directory, 2); index++) {
    const entry = directory + 2 + index * ENTRY_SIZE;
    if (numberAt(entry, 2) === ORIENTATION_TAG) return numberAt(entry + 8, 2);
  }
  return undefined;
}

/** An Exif block that says only which way is up, or nothing for a picture that needs no turn. */
export function orientationOnly(exif: Buffer): Buffer | undefined {
  const orientation = orientationIn(exif) ?? 1;
  if (orientation < 2 || orientation > 8) return undefined;
  const block = Buffer.from(ONE_ENTRY, 'hex');
  block.writeUInt16BE(orientation, ITS_VALUE_AT);
  return block;
}
