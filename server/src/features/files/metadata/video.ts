// An MP4 or MOV file is a tree of boxes, each of which starts with its size and its type.

/** A box's first child follows its header, so the tree can be read as one row. */
const HOLD_NOTES = ['moov', 'trak'];
/** Where cameras put the place, the device and the author, and where editors leave old copies. */
const NOTES = ['udta', 'meta', 'uuid', 'free', 'skip'];

const HEADER_SIZE = 8;
const LONG_HEADER_SIZE = 16;

interface Header {
  type: string;
  length: number;
  /** Of the whole box. */
  size: number;
}

/** Undefined until all of it has come. */
function headerOf(bytes: Buffer): Header | undefined {
  if (bytes.length < HEADER_SIZE) return undefined;
  const [size, type] = [bytes.readUInt32BE(), bytes.toString('latin1', 4, HEADER_SIZE)];
  if (size !== 1) return { type, length: HEADER_SIZE, size };
  if (bytes.length < LONG_HEADER_SIZE) return undefined;
  return { type, length: LONG_HEADER_SIZE, size: Number(bytes.readBigUInt64BE(HEADER_SIZE)) };
}

/** Turns the notes into empty space of the same size, as the file points to its frames by offset. */
export async function* cleanVideo(content: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let unread: Buffer = Buffer.alloc(0);
  let untilHeader = 0;
  let isNote = false;
  for await (const chunk of content) {
    unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
    while (unread.length > 0) {
      if (untilHeader > 0) {
        const part = unread.subarray(0, Math.min(untilHeader, unread.length));
        yield isNote ? Buffer.alloc(part.length) : part;
        untilHeader -= part.length;
        unread = unread.subarray(part.length);
        continue;
      }
      const header = headerOf(unread);
      if (!header) break;
      const { type, length, size } = header;
      const bytes = Buffer.from(unread.subarray(0, length));
      isNote = NOTES.includes(type) && size >= length;
      if (isNote) bytes.write('free', 4);
      yield bytes;
      unread = unread.subarray(length);
      // A size of 0 means the rest of the file.
      if (!HOLD_NOTES.includes(type)) untilHeader = size < length ? Infinity : size - length;
    }
  }
  if (unread.length > 0) yield unread;
}

/** The description of a track in which GoPro, DJI, Sony or a 360° camera notes its sensors. */
const SENSOR_TRACK = /stsd.{12}(?:gpmd|djmd|rtmd|camm)/s;
const SENSOR_TRACK_SIZE = 20;

/** Its readings lie between the frames, and may be the whole route. */
export async function hasSensorTrack(content: AsyncIterable<Buffer>): Promise<boolean> {
  let text = '';
  for await (const chunk of content) {
    text = text.slice(-SENSOR_TRACK_SIZE) + chunk.toString('latin1');
    if (SENSOR_TRACK.test(text)) return true;
  }
  return false;
}
