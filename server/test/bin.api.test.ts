// Undo, for each kind of record that has a history.
import { DAY } from '../src/platform/clock';
import {
  addPost,
  addResource,
  addVariant,
  createTestApp,
  succeed,
  uploadFile,
} from '../src/testing';

const site = createTestApp();

let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

const revisions = async (query, id) =>
  (await admin.call(query, { id }, 'nodes { id changes { field before after } }')).nodes;
const resources = async () =>
  (await admin.call('allResources', {}, 'nodes { title fileName }')).nodes;
const fetched = async (uploadId) => (await site.visitor().fetch(`/files/${uploadId}`)).status;

async function wait(days) {
  // Her session would not last that long.
  await site.sql(`UPDATE sessions SET expires_at = expires_at + interval '1 year'`);
  site.clock.advance(days * DAY);
  for (const { name } of site.app.jobs)
    if (/bin|abandoned files/.test(name)) await site.runJob(name);
}

test('a resource’s history shows what changed, and Restore brings its old file back', async () => {
  const first = await uploadFile(admin, 'first.pdf');
  const id = await addResource(admin, { title: 'Old', uploadId: first });
  await succeed(admin, 'resourceUpdate', {
    id,
    input: { title: 'New', uploadId: await uploadFile(admin, 'second.pdf') },
  });
  const [edit, creation] = await revisions('resourceRevisions', id);
  expect(edit.changes).toEqual([
    { field: 'title', before: 'Old', after: 'New' },
    { field: 'fileName', before: 'first.pdf', after: 'second.pdf' },
  ]);
  expect(await fetched(first)).toBe(404);

  await succeed(admin, 'resourceRestore', { revisionId: creation.id });
  expect([await resources(), await fetched(first)]).toEqual([
    [{ title: 'Old', fileName: 'first.pdf' }],
    200,
  ]);

  await wait(31);
  await succeed(admin, 'resourceRestore', { revisionId: edit.id });
  expect(await resources()).toEqual([{ title: 'New', fileName: 'first.pdf' }]);
});

test('a resource that came with the site can be put back as it was', async () => {
  await site.app.loadStarterContent();
  const [{ id, title }] = (await admin.call('allResources', {}, 'nodes { id title }')).nodes;
  await succeed(admin, 'resourceUpdate', { id, input: { title: 'Oops' } });

  await succeed(admin, 'resourceRestore', {
    revisionId: (await revisions('resourceRevisions', id))[1].id,
  });

  expect((await resources())[0].title).toBe(title);
});

test('a variant is put back as a revision left it', async () => {
  const id = await addVariant(admin, { tags: ['a', 'b'], alleleFrequency: 0.000012 });
  const read = () =>
    admin.call(
      'geneVariant',
      { id },
      'cdnaChange proteinChange pathogenicity tags alleleFrequency numberOfPatients notes published',
    );
  const before = await read();
  for (const input of [
    { cdnaChange: 'c.427G>T', tags: [], numberOfPatients: 3, notes: 'Oops' },
    { pathogenicity: 'BENIGN', alleleFrequency: null, published: false },
  ]) {
    await succeed(admin, 'geneVariantUpdate', { id, input });
  }

  await succeed(admin, 'geneVariantRevert', {
    revisionId: (await revisions('geneVariantRevisions', id)).at(-1).id,
  });

  expect(await read()).toEqual(before);
});

test('deleted things wait 30 days, with their files, and are then gone', async () => {
  const uploadId = await uploadFile(admin);
  const resource = await addResource(admin, { uploadId });
  await succeed(admin, 'contentEntryDelete', { id: await addPost(admin) });
  await succeed(admin, 'geneVariantDelete', { id: await addVariant(admin) });
  await succeed(admin, 'resourceDelete', { id: resource });
  expect(await fetched(uploadId)).toBe(404);

  await wait(29);
  expect(await site.sql('SELECT DISTINCT record_id FROM revisions')).toHaveLength(3);
  await succeed(admin, 'resourceRestore', {
    revisionId: (await revisions('resourceRevisions', resource))[0].id,
  });

  await wait(2);
  expect(await site.sql('SELECT DISTINCT record_id AS id FROM revisions')).toEqual([
    { id: resource },
  ]);
  expect(await fetched(uploadId)).toBe(200);

  await succeed(admin, 'resourceDelete', { id: resource });
  await wait(31);
  expect([await site.sql('TABLE revisions'), await site.sql('TABLE uploads')]).toEqual([[], []]);
});

test('a purge takes a deleted resource’s revisions and every file that it had, at once', async () => {
  const id = await addResource(admin, { uploadId: await uploadFile(admin) });
  await succeed(admin, 'resourceUpdate', { id, input: { uploadId: await uploadFile(admin) } });
  expect(await admin.problems('resourcePurge', { id })).toEqual(['NOT_FOUND']);

  await succeed(admin, 'resourceDelete', { id });
  await succeed(admin, 'resourcePurge', { id });

  expect([await site.sql('TABLE revisions'), await site.sql('TABLE uploads')]).toEqual([[], []]);
});
