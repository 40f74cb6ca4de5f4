// A phone stores a photo as its sensor lay. The Exif block says which way is up, and where it was.
const [ORIENTATION_TAG, GPS_TAG, LATITUDE_TAG] = [0x0112, 0x8825, 0x0002];
const ENTRY_SIZE = 12;
const MAX_ENTRIES = 200;

/** A big-endian TIFF header, and one directory whose one entry is the orientation. */
const ONE_ENTRY = '4d4d002a00000008' + '0001' + '011200030000000100000000' + '00000000';
const ITS_VALUE_AT = 18;

/** 0 beyond the end. */
function numberAt(exif: Buffer, at: number, size: number): number {
  if (at + size > exif.length) return 0;
  return exif.toString('latin1', 0, 2) === 'II'
    ? exif.readUIntLE(at, size)
    : exif.readUIntBE(at, size);
}

/** A tag's value, or the offset of a long one. 0 if the directory lacks it. */
function valueOf(
  exif: Buffer,
  tag: number,
  size: number,
  directory = numberAt(exif, 4, 4),
): number {
  const count = Math.min(numberAt(exif, directory, 2), MAX_ENTRIES);
  for (let index = 0; index < count; index++) {
    const entry = directory + 2 + index * ENTRY_SIZE;
    if (numberAt(exif, entry, 2) === tag) return numberAt(exif, entry + 8, size);
  }
  return 0;
}

/** With location turned off, phones still write the directory, with no latitude or one of zeros. */
export function hasLatitude(exif: Buffer): boolean {
  const gps = valueOf(exif, GPS_TAG, 4);
  const latitude = gps && valueOf(exif, LATITUDE_TAG, 4, gps);
  const [degrees, minutes] = [numberAt(exif, latitude, 4), numberAt(exif, latitude + 8, 4)];
  return latitude > 0 && degrees + minutes > 0;
}

/** An Exif block that says only which way is up, or nothing for a picture that needs no turn. */
export function orientationOnly(exif: Buffer): Buffer | undefined {
  const orientation = valueOf(exif, ORIENTATION_TAG, 2);
  if (orientation < 2 || orientation > 8) return undefined;
  const block = Buffer.from(ONE_ENTRY, 'hex');
  block.writeUInt16BE(orientation, ITS_VALUE_AT);
  return block;
}
