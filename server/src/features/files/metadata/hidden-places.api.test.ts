import { Readable } from 'node:stream';
import { deflateSync } from 'node:zlib';
import { addResource, createTestApp, uploadFile } from '../../../testing';
import { SAMPLE_FILES } from '../../../testing/sample-files';
import { zip } from '../../../testing/workbook';
import { hasSensorTrack } from './video';

const site = createTestApp();

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');

const exif = (degrees) =>
  hex(
    '4d4d002a 00000008 0001 8825 0004 00000001 0000001a 00000000' +
      `0001 0002 0005 00000003 0000002c 00000000 000000${degrees} 00000001` +
      '00000000 00000001 00000000 00000001',
  );
const NOTE = join('Exif\0\0', exif('37'));
const photo = (note) => join(hex('ffd8 ffe1 004c'), note, hex('ffda 0002 1234 ffd9'));
const WITH_LOCATION_OFF = photo(join('Exif\0\0', exif('00')));
const xmp = (latitude) => `<rdf:Description exif:GPSLatitude="${latitude}"/>`;

const pdf = (...parts) => join('%PDF-1.4\nstream\n', ...parts, '\nendstream');
const pdfOf = (dictionary, stream, trailer = '') =>
  join(`%PDF-1.7\n1 0 obj\n<<${dictionary}>>\nstream\n`, stream, `\nendstream\nendobj\n${trailer}`);
const LOCKED = 'trailer <</Encrypt 9 0 R>>';
const PACKED_PHOTO = '/Subtype/Image/Filter[/FlateDecode/DCTDecode]';
const docx = (picture) =>
  zip({
    '[Content_Types].xml':
      '<Types><Override ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
    'word/media/image1.jpeg': picture,
  });
const track = (format) => join(SAMPLE_FILES.mp4, 'stsd', hex('00000000 00000001 00000010'), format);

let admin;
beforeEach(async () => (admin = await site.signedInAs('ADMIN')));

async function publish(name, content) {
  const uploadId = await uploadFile(admin, name, content);
  await addResource(admin, { uploadId });
  return uploadId;
}
const served = async (id) =>
  Buffer.from(await (await site.visitor().fetch(`/files/${id}`)).arrayBuffer());

test('a PDF loses the place of each photo and keeps its offsets, also if it was stored before', async () => {
  const taken = pdf(photo(NOTE), WITH_LOCATION_OFF, photo(NOTE), xmp('55,45.1N'));
  const blank = photo(Buffer.alloc(NOTE.length));
  const clean = pdf(blank, WITH_LOCATION_OFF, blank, xmp(' '.repeat(8)));
  const id = await publish('picnic.pdf', taken);
  expect(await served(id)).toEqual(clean);

  await site.storage.write(id, Readable.from([taken]));
  await site.sql('UPDATE uploads SET may_have_metadata = true');
  await site.runJob('remove metadata from old files');
  expect(await served(id)).toEqual(clean);
});

test.each([
  ['exif.docx', docx(photo(NOTE)), 'as a PDF'],
  ['png.docx', docx(join('\x89PNG eXIf', exif('37'))), 'as a PDF'],
  ['xmp.docx', docx(xmp('55,45.1N')), 'as a PDF'],
  ['old.doc', join(SAMPLE_FILES.doc, photo(NOTE)), 'as a PDF'],
  ['locked.pdf', pdfOf('/Subtype /Image /Filter /DCTDecode', 'cipher', LOCKED), 'choose Print'],
  ['packed.pdf', pdfOf(PACKED_PHOTO, deflateSync(photo(NOTE))), 'choose Print'],
  ['damaged.pdf', pdfOf(PACKED_PHOTO, 'not deflated'), 'choose Print'],
  ['ascii.pdf', pdfOf('/Filter [ /ASCII85Decode /DCTDecode ]', 's4IA0~>'), 'choose Print'],
  ['xmp.pdf', pdfOf('/Type/Metadata/Filter/FlateDecode', deflateSync(xmp('55N'))), 'choose Print'],
  ['attached.pdf', pdfOf('/Type /EmbeddedFile', join('eXIf', exif('37'))), 'choose Print'],
  ['gopro.mp4', track('gpmd'), 'video editor'],
])('%s is refused, with what to do', async (name, content, remedy) => {
  await expect(uploadFile(admin, name, content)).rejects.toThrow(remedy);
  expect(await site.count('uploads')).toBe(0);
});

test.each([
  ['leaflet.pdf', pdf(WITH_LOCATION_OFF)],
  ['scan.pdf', pdfOf(PACKED_PHOTO, deflateSync(WITH_LOCATION_OFF))],
  ['locked-text.pdf', pdfOf('/Filter /FlateDecode', 'cipher', LOCKED)],
  ['leaflet.docx', docx(WITH_LOCATION_OFF)],
  ['leaflet.doc', join(SAMPLE_FILES.doc, WITH_LOCATION_OFF)],
  ['phone.mp4', track('avc1')],
])('%s names no place, and is served as it came', async (name, content) => {
  expect(await served(await publish(name, content))).toEqual(content);
});

test('such a file that was stored before is kept whole for admins, who are told, and hidden from others', async () => {
  const taken = docx(photo(NOTE));
  const id = await publish('picnic.docx', docx(WITH_LOCATION_OFF));
  const harmless = await publish('leaflet.docx', docx(WITH_LOCATION_OFF));
  await site.storage.write(id, Readable.from([taken]));
  await site.sql('UPDATE uploads SET may_have_metadata = true');

  await site.runJob('remove metadata from old files');

  expect((await site.visitor().fetch(`/files/${id}`)).status).toBe(404);
  expect(Buffer.from(await (await admin.fetch(`/files/${id}`)).arrayBuffer())).toEqual(taken);
  expect(await served(harmless)).toEqual(docx(WITH_LOCATION_OFF));
  expect(await admin.call('adminTasks', {}, 'count title')).toContainEqual({
    count: 1,
    title: expect.stringMatching(/hidden from readers.*: picnic\.docx$/),
  });
  await site.sql('UPDATE accounts SET email_confirmed_at = now()');
  await site.runJob('mail the to-do list');
  const [{ body }] = await site.takeMail();
  expect([body.includes('hidden from readers'), body.includes('picnic')]).toEqual([true, false]);
});

test('a track of sensors is found wherever the chunks end', async () => {
  const bytes = [...track('camm')].map((byte) => Buffer.of(byte));
  expect(await hasSensorTrack(Readable.from(bytes))).toBe(true);
});
