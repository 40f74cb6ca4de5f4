import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { DAY, HOUR } from '../../platform/clock';
import { MEGABYTE } from '../../shared/uploads';
import { addResource, createTestApp, problems, until } from '../../testing';
import { SAMPLE_FILES } from '../../testing/sample-files';

const site = createTestApp();
let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

async function titles(browser, filter = {}) {
  const { nodes } = await browser.call('resources', { filter }, 'nodes { title }');
  return nodes.map(({ title }) => title);
}

describe('the library', () => {
  test('members get the published ones, newest first, and hear of no draft', async () => {
    const member = await site.signedInAs('USER');
    const changes = await member.subscribe('resourceChanged');

    await addResource(admin, { title: 'Draft', published: false });
    const id = await addResource(admin, { title: 'Older' });
    site.clock.advance(1);
    await addResource(admin, { title: 'Newer' });

    expect(await titles(member)).toEqual(['Newer', 'Older']);
    expect(await titles(member, { search: 'draft' })).toEqual([]);
    expect(await changes.next()).toEqual({ topic: 'RESOURCE', id });
    expect(await admin.call('allResources', {}, 'totalCount')).toEqual({ totalCount: 3 });
  });

  test('search is blind to case and accents, and works with the category', async () => {
    await addResource(admin, { title: 'Baixa visão', category: 'MEDICAL' });
    await addResource(admin, { title: 'Школа', description: 'Ваш ребёнок', tags: ['очки'] });

    expect(await titles(admin, { search: 'VISAO' })).toEqual(['Baixa visão']);
    expect(await titles(admin, { search: 'visão'.normalize('NFD') })).toEqual(['Baixa visão']);
    expect(await titles(admin, { search: 'РЕБЕНОК очки' })).toEqual(['Школа']);
    expect(await titles(admin, { search: '«школе», ребенку' })).toEqual(['Школа']);
    expect(await titles(admin, { category: 'SUPPORT' })).toEqual(['Школа']);
    expect(await titles(admin, { category: 'SUPPORT', search: 'visao' })).toEqual([]);
  });

  test('mistakes store nothing, no tags are stored as null, and a stale edit is refused', async () => {
    const input = {
      title: ' ',
      description: 'Words',
      category: 'VIDEO',
      externalUrl: 'javascript:alert(1)',
    };
    expect((await admin.problems('resourceCreate', { input })).sort()).toEqual([
      'externalUrl: INVALID_URL',
      'title: TITLE_AND_DESCRIPTION_REQUIRED',
    ]);

    const id = await addResource(admin, { tags: [' , '] });
    expect(await site.sql(`SELECT text -> 'tags' AS tags FROM resources`)).toEqual([
      { tags: null },
    ]);

    const edit = { id, input: { title: 'New' }, expectedVersion: 1 };
    expect(await admin.problems('resourceUpdate', edit)).toEqual([]);
    expect(await admin.problems('resourceUpdate', edit)).toEqual(['EDITED_ELSEWHERE']);
  });
});

const { pdf } = SAMPLE_FILES;

function formOf(...files) {
  const form = new FormData();
  for (const [name, content, field = 'file'] of files)
    form.append(field, new Blob([content]), name);
  return form;
}
const post = (body, headers = {}) => admin.fetch('/api/uploads', { method: 'POST', body, headers });
async function upload(name = 'guide.pdf', content = pdf) {
  const response = await post(formOf([name, content]));
  return { status: response.status, ...(await response.json()) };
}

function storedFiles() {
  const paths = readdirSync(site.dataDir, { recursive: true });
  return paths.filter((path) => path.startsWith(join('uploads', '/')));
}
async function expectNothingKept() {
  expect({ rows: await site.count('uploads'), files: storedFiles() }).toEqual({
    rows: 0,
    files: [],
  });
}

async function addFile(name = 'guide.pdf', content = pdf, changes = {}) {
  const id = await addResource(admin, { uploadId: (await upload(name, content)).id, ...changes });
  const { nodes } = await admin.call('allResources', {}, 'nodes { id fileUrl fileName fileSize }');
  return nodes.find((node) => node.id === id);
}

describe('uploading', () => {
  const MULTIPART = { 'content-type': 'multipart/form-data; boundary=edge' };
  const FORM_START =
    '--edge\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n%PDF-1.4 and more';

  function startRequest(length) {
    const headers = { ...admin.allHeaders(), ...MULTIPART, 'content-length': length };
    const sending = request(`${site.url}/api/uploads`, { method: 'POST', headers });
    sending.on('error', () => undefined).write(FORM_START);
    site.afterTest(() => sending.destroy());
    return sending;
  }

  test.each([
    ['a.PDF', 'pdf', 'application/pdf'],
    ['a.doc', 'doc', 'application/msword'],
    ['a.docx', 'docx', 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
    ['a.jpeg', 'jpg', 'image/jpeg'],
    ['a.png', 'png', 'image/png'],
    ['screenshot.jpg', 'png', 'image/png'],
    ['a.mp4', 'mp4', 'video/mp4'],
    ['a.mov', 'mov', 'video/quicktime'],
  ])('%s that holds a %s is taken as %s', async (name, kind, mediaType) => {
    const content = SAMPLE_FILES[kind];

    expect(await upload(name, content)).toMatchObject({
      status: 201,
      name,
      mediaType,
      size: content.length,
    });
  });

  test.each([
    ['page.pdf', 'FILE_CONTENT_MISMATCH', '<html><script></script>'],
    ['paper.png', 'FILE_CONTENT_MISMATCH', pdf],
    ['cut.docx', 'FILE_CONTENT_MISMATCH', SAMPLE_FILES.docx.subarray(0, 40)],
    ['paper.svg', 'FILE_TYPE_NOT_ALLOWED', pdf],
    ['pdf', 'FILE_TYPE_NOT_ALLOWED', pdf],
    ['empty.pdf', 'FILE_EMPTY', ''],
  ])('%s is refused with %s', async (name, code, content) => {
    expect(problems(await upload(name, content))).toEqual([`file: ${code}`]);
    await expectNothingKept();
  });

  test('a document may have 25 MB, and a video more', async () => {
    const padded = (start, size) => Buffer.concat([start], size);

    expect(await upload('a.pdf', padded(pdf, 25 * MEGABYTE + 1))).toMatchObject({
      status: 413,
      userErrors: [{ message: 'This file is larger than the limit of 25 MB' }],
    });
    await expectNothingKept();
    expect((await upload('a.pdf', padded(pdf, 25 * MEGABYTE))).status).toBe(201);
    expect((await upload('a.mp4', padded(SAMPLE_FILES.mp4, 26 * MEGABYTE))).status).toBe(201);
  });

  test('a file that is refused at its start is answered, however much is still to come', async () => {
    expect(problems(await upload('a.zip', Buffer.alloc(8 * MEGABYTE)))).toEqual([
      'file: FILE_TYPE_NOT_ALLOWED',
    ]);
  });

  test('more than any file may have is refused before it is sent', async () => {
    const sending = startRequest(300 * MEGABYTE);

    const response = await new Promise((resolve) => sending.once('response', resolve));

    expect(response.statusCode).toBe(413);
  });

  test.each([
    ['no form', () => post('{}', { 'content-type': 'application/json' })],
    ['no boundary', () => post('x', { 'content-type': 'multipart/form-data' })],
    ['a form with no end', () => post(FORM_START, MULTIPART)],
    ['no file', () => post(formOf())],
    ['another field’s file', () => post(formOf(['a.pdf', pdf, 'other']))],
    ['two files', () => post(formOf(['a.pdf', pdf], ['b.pdf', pdf]))],
  ])('%s is the sender’s mistake', async (_, send) => {
    expect((await send()).status).toBe(400);
    await expectNothingKept();
  });

  test('a dropped connection leaves nothing behind', async () => {
    const sending = startRequest(MEGABYTE);
    await until(() => storedFiles().length > 0);

    sending.destroy();

    await until(async () => (await site.count('uploads')) === 0);
    await expectNothingKept();
    expect(site.logs).toEqual([]);
  });

  test('a storage failure is logged and masked', async () => {
    jest.spyOn(site.storage, 'write').mockRejectedValue(new Error('No space left on /secret'));

    expect(await upload()).toMatchObject({
      status: 500,
      errors: [{ message: 'Internal server error' }],
    });
    expect(JSON.stringify(site.logs)).toContain('No space left');
    await expectNothingKept();
  });

  test('a failure to read it back is not blamed on the file', async () => {
    const read = site.storage.read;
    jest
      .spyOn(site.storage, 'read')
      .mockImplementation(async (key) =>
        (await read(key)).destroy(new Error('I/O')).on('error', () => undefined),
      );

    expect((await upload()).status).toBe(500);
    await expectNothingKept();
  });
});

describe('downloading', () => {
  test('the file comes back whole, under its own name', async () => {
    const { fileUrl, fileName, fileSize } = await addFile('Памятка.pdf');

    const response = await site.visitor().fetch(fileUrl);

    expect({ fileName, fileSize }).toEqual({ fileName: 'Памятка.pdf', fileSize: pdf.length });
    expect(Buffer.from(await response.arrayBuffer()).equals(pdf)).toBe(true);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': expect.stringContaining(
        `filename*=UTF-8''${encodeURIComponent(fileName)}`,
      ),
      'x-content-type-options': 'nosniff',
    });
  });

  test.each(['100% #1?.pdf', '../../up.pdf', 'visão%41;.pdf', `${'я'.repeat(300)}.pdf`])(
    'the awkward name %.20s still works',
    async (name) => {
      const { fileUrl, fileName } = await addFile(name);

      expect(fileName).toMatch(/^[^/]{1,146}\.pdf$/);
      expect((await admin.fetch(fileUrl)).status).toBe(200);
    },
  );

  test('ranges are served, so that video seeks', async () => {
    const content = Buffer.concat([SAMPLE_FILES.mp4, Buffer.from('the end')]);
    const size = content.length;
    const { fileUrl } = await addFile('talk.mp4', content);
    async function get(headers) {
      const response = await admin.fetch(fileUrl, { headers });
      return [response.status, response.headers.get('content-range'), await response.text()];
    }

    expect(await get({ range: 'bytes=4-7' })).toEqual([206, `bytes 4-7/${size}`, 'ftyp']);
    expect(await get({ range: 'bytes=-3' })).toEqual([
      206,
      `bytes ${size - 3}-${size - 1}/${size}`,
      'end',
    ]);
    expect(await get({ range: `bytes=${size}-` })).toEqual([
      416,
      `bytes */${size}`,
      expect.anything(),
    ]);
    expect((await get({ range: 'bytes=0-1,4-5' }))[0]).toBe(200);
    expect((await get({ range: 'bytes=0-1', 'if-range': '"other"' }))[0]).toBe(200);
    const { headers } = await admin.fetch(fileUrl, { method: 'HEAD' });
    expect(headers.get('content-length')).toBe(String(size));
    expect(
      (await get({ 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' }))[0],
    ).toBe(304);
  });

  test('a draft’s file and an unattached one are for admins only', async () => {
    const { fileUrl } = await addFile('draft.pdf', pdf, { published: false });
    const statusFor = async (browser, path = fileUrl) => (await browser.fetch(path)).status;

    expect(await statusFor(site.visitor())).toBe(404);
    expect(await statusFor(await site.signedInAs('MODERATOR'))).toBe(404);
    expect(await statusFor(admin)).toBe(200);
    const unattached = `/files/${(await upload()).id}`;
    expect(await statusFor(site.visitor(), unattached)).toBe(404);
    expect(await statusFor(admin, unattached)).toBe(200);
    expect(await statusFor(admin, '/files/%00')).toBe(404);
    expect(await statusFor(admin, '/files/%E0')).toBe(400);
  });

  test('a storage failure is not cached as the file', async () => {
    const { fileUrl } = await addFile();
    const etag = (await admin.fetch(fileUrl)).headers.get('etag');
    jest.spyOn(site.storage, 'read').mockRejectedValue(new Error('I/O'));

    const { status, headers } = await admin.fetch(fileUrl);

    expect(status).toBe(500);
    expect(headers.get('etag')).not.toBe(etag);
    expect(headers.get('cache-control')).toBe('no-store');
  });
});

describe('removing files', () => {
  test('a file stays through an edit, and goes 30 days after it is replaced or cleared', async () => {
    const { id, fileUrl } = await addFile();
    const edit = (input) => admin.call('resourceUpdate', { id, input });

    await edit({ title: 'Renamed' });
    expect((await admin.fetch(fileUrl)).status).toBe(200);
    const { id: uploadId } = await upload();
    await edit({ uploadId });
    await edit({ uploadId: null });
    expect((await site.visitor().fetch(fileUrl)).status).toBe(404);
    site.clock.advance(29 * DAY);
    await site.runJob('remove abandoned files');
    expect(storedFiles()).toHaveLength(2);
    site.clock.advance(2 * DAY);
    await site.runJob('remove abandoned files');
    await expectNothingKept();
  });

  test('one file serves one resource, and goes with it', async () => {
    const { id: uploadId } = await upload();
    const [id, other] = [await addResource(admin, { uploadId }), await addResource(admin)];

    expect(await admin.problems('resourceUpdate', { id: other, input: { uploadId } })).toEqual([
      'file: FILE_MISSING',
    ]);
    await admin.call('resourceDelete', { id });
    await admin.call('resourcePurge', { id });
    await expectNothingKept();
  });

  test('the sweep takes abandoned files and failed removals, and spares the rest', async () => {
    const [kept, deleted] = [await addFile(), await addFile()];
    await upload('abandoned.pdf');
    jest.spyOn(site.storage, 'remove').mockRejectedValueOnce(new Error('Busy'));
    await admin.call('resourceDelete', { id: deleted.id });
    expect(await admin.problems('resourcePurge', { id: deleted.id })).toEqual([]);
    site.clock.advance(7 * HOUR);
    const recent = await upload('recent.pdf');

    await site.runJob('remove abandoned files');

    const ids = [kept.fileUrl.split('/')[2], recent.id].sort();
    expect(storedFiles().sort()).toEqual(ids.map((id) => join('uploads', id)));
  });
});
