import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { addResource, createTestApp, succeed, uploadFile } from '../../../testing';
import { withoutMetadata } from '.';

const site = createTestApp();

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const number = (value, bytes) => hex(value.toString(16).padStart(2 * bytes, '0'));
const PLACE = '+12.5667-040.0833/';

/** With a pointer to a GPS block, and then the orientation. */
const exif = (turn) =>
  join(
    hex(`4949 2a00 08000000 0200 2588 0400 01000000 26000000`),
    hex(`1201 0300 01000000 0${turn}000000 00000000`),
    PLACE,
  );
const onlyTurn = (turn) =>
  hex(`4d4d 002a 00000008 0001 0112 0003 00000001 000${turn}0000 00000000`);

function segment(code, ...parts) {
  const content = join(...parts);
  return join([0xff, code], number(content.length + 2, 2), content);
}
const jpeg = (notes, between = [], after = '') =>
  join(
    hex('ffd8'),
    segment(0xe0, 'JFIF\0', hex('0101 00 0001 0001 0000')),
    ...notes,
    segment(0xe2, 'ICC_PROFILE\0', 'colours'),
    // A table may hold any bytes, even those of a marker.
    segment(0xdb, hex('ffe1 0004 ffd9')),
    segment(0xda, 'scan'),
    hex('12 ff00 34 ffd0 56'),
    ...between,
    segment(0xda, 'scan'),
    hex('78 ffff d9'),
    after,
  );
const JPEG_NOTES = [segment(0xe1, 'http://ns.adobe.com/xap/1.0/\0', PLACE), segment(0xed, PLACE)];

function chunk(type, content = '') {
  const typed = join(type, content);
  return join(number(typed.length - 4, 4), typed, number(crc32(typed), 4));
}
const png = (notes, after = '') =>
  join(
    hex('89504e470d0a1a0a'),
    chunk('IHDR', hex('00000001 00000001 0800000000')),
    chunk('tRNS', hex('0000')),
    chunk('IDAT', hex('789c6368000000820081')),
    ...notes,
    chunk('IEND'),
    after,
  );

function box(type, ...parts) {
  const content = join(...parts);
  return join(number(content.length + 8, 4), type, content);
}
const video = (note) =>
  join(
    box('ftyp', 'isom', Buffer.alloc(12)),
    join(number(1, 4), 'mdat', number(16 + 12, 8), box('udta', 'film')),
    box('moov', box('trak', box('tkhd', 'turn'), note('meta')), note('udta')),
    note('uuid'),
    note('free'),
    join(number(0, 4), 'mdat', box('udta', 'film')),
  );

const FILES = [
  [
    'turned.jpg',
    jpeg([segment(0xe1, 'Exif\0\0', exif(6)), ...JPEG_NOTES], [segment(0xfe, PLACE)], PLACE),
    jpeg([segment(0xe1, 'Exif\0\0', onlyTurn(6))]),
  ],
  ['upright.jpeg', jpeg([segment(0xe1, 'Exif\0\0', exif(1))]), jpeg([])],
  ['damaged-exif.jpg', jpeg([segment(0xe1, 'Exif\0\0', hex('4d4d002affffffff'), PLACE)]), jpeg([])],
  [
    'turned.png',
    png([chunk('eXIf', exif(8)), chunk('iTXt', PLACE), chunk('prVt', PLACE)], PLACE),
    png([chunk('eXIf', onlyTurn(8))]),
  ],
  ['png-named.jpg', png([chunk('eXIf', exif(1))]), png([])],
  [
    'film.mp4',
    video((type) => box(type, PLACE)),
    video(() => box('free', Buffer.alloc(PLACE.length))),
  ],
];

async function publish(name, content) {
  const admin = await site.signedInAs('ADMIN');
  const uploadId = await uploadFile(admin, name, content);
  return { admin, uploadId, id: await addResource(admin, { uploadId }) };
}
const served = async (id) =>
  Buffer.from(await (await site.visitor().fetch(`/files/${id}`)).arrayBuffer());

async function storeAsItCame(id, content) {
  await site.storage.write(id, Readable.from([content]));
  await site.sql('UPDATE uploads SET may_have_metadata = true, size = $1', content.length);
}

describe.each(FILES)('%s', (name, taken, clean) => {
  test('is served with its picture and its orientation, and nothing else', async () => {
    const { uploadId } = await publish(name, taken);
    expect(await served(uploadId)).toEqual(clean);
  });

  test('is cleaned at the same address if it was stored before', async () => {
    const { uploadId } = await publish(name, taken);
    await storeAsItCame(uploadId, taken);

    await site.runJob('remove metadata from old files');

    expect(await served(uploadId)).toEqual(clean);
  });

  test('is cleaned however it arrives, and even if it is cut short', async () => {
    const medium = name.endsWith('mp4') ? 'video' : 'image';
    const cleaned = (bytes) =>
      buffer(withoutMetadata(medium, Readable.from([...bytes].map((byte) => Buffer.of(byte)))));

    expect([await cleaned(taken), await cleaned(clean)]).toEqual([clean, clean]);
    for (let length = 1; length < taken.length; length++) {
      expect((await cleaned(taken.subarray(0, length))).includes(PLACE)).toBe(false);
    }
  });
});

test('a file that is deleted while it is being cleaned does not come back', async () => {
  const [[name, taken]] = FILES;
  const { admin, uploadId, id } = await publish(name, taken);
  await storeAsItCame(uploadId, taken);
  const { write } = site.storage;
  jest.spyOn(site.storage, 'write').mockImplementation(async (...file) => {
    await succeed(admin, 'resourceDelete', { id });
    await succeed(admin, 'resourcePurge', { id });
    return write(...file);
  });

  await site.runJob('remove metadata from old files');

  expect(await site.storage.sizeOf(uploadId)).toBeNull();
});
