import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { addVariant, createTestApp } from '../src/testing';
import { SAMPLE_FILES } from '../src/testing/sample-files';

const site = createTestApp();

let admin;
beforeEach(async () => void (admin = await site.signedInAs('ADMIN')));

async function post(path, name, content) {
  const body = new FormData();
  body.append('file', new Blob([content]), name);
  const response = await admin.withKey('one key').fetch(path, { method: 'POST', body });
  return { status: response.status, ...(await response.json()) };
}

test('an upload sent again with its key is kept once, and another file under it not at all', async () => {
  const upload = (content) => post('/api/uploads', 'guide.pdf', content);
  const { pdf } = SAMPLE_FILES;
  const sameSize = Buffer.concat([pdf.subarray(0, -1), Buffer.from('!')]);
  expect((await upload('Not a PDF')).status).toBe(400);

  const [first, second] = await Promise.all([upload(pdf), upload(pdf)]);

  expect([first.status, second, await upload(pdf)]).toEqual([201, first, first]);
  expect((await upload(sameSize)).status).toBe(422);
  expect(await site.sql('SELECT id FROM uploads')).toEqual([{ id: first.id }]);
  expect(readdirSync(join(site.dataDir, 'uploads'))).toHaveLength(1);
});

describe('an import', () => {
  const TABLE = 'cdna_change,source_type\nc.8_11del,Clinic\n';
  const send = (query = '') => post(`/api/variants/import${query}`, 'list.csv', TABLE);
  const apply = ({ fingerprint }) => send(`?apply=${fingerprint}`);

  test('applied again with its key gets the first report', async () => {
    const preview = await send();

    const first = await apply(preview);

    expect(first).toMatchObject({ applied: true, rows: [{ action: 'create' }] });
    expect(await apply(preview)).toEqual(first);
    expect(await send()).toMatchObject({ applied: false, rows: [{ action: 'unchanged' }] });
  });

  test('whose preview no longer held leaves the key free', async () => {
    const preview = await send();
    await addVariant(admin, { cdnaChange: 'c.8_11del' });

    const renewed = await apply(preview);

    expect([renewed.applied, (await apply(renewed)).applied]).toEqual([false, true]);
  });
});
