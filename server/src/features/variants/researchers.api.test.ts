import { createHash } from 'node:crypto';
import { DAY } from '../../platform/clock';
import { addFamily, addVariant, chooseLicence, createTestApp, succeed } from '../../testing';
import { openEmptySite, saveBackup } from '../../testing/backups';
import { checkBackupFile } from '../backup';
import { classHistoryFromRevisions } from './classes/from-revisions';

const site = createTestApp();
let admin, visitor;
beforeEach(async () => ([admin, visitor] = [await site.signedInAs('ADMIN'), site.visitor()]));

const update = (id, input) => succeed(admin, 'geneVariantUpdate', { id, input });
const profile = (nameOrId) =>
  visitor.call(
    'geneVariantProfile',
    { nameOrId },
    'path variant { id } classChanges { previous pathogenicity sourceType }',
  );
const releases = () =>
  visitor.call('geneVariantReleases', {}, 'id name isWithdrawn files { url sha256 }');
const release = async () => (await succeed(admin, 'geneVariantReleaseCreate', {}, 'name')).name;
const download = (url) => visitor.fetch(url.replace(site.url, ''));
const checksumOf = async (url) =>
  createHash('sha256')
    .update(Buffer.from(await (await download(url)).arrayBuffer()))
    .digest('hex');

test('a variant is found by its name in any spelling, and a draft by none', async () => {
  const id = await addVariant(admin, { cdnaChange: 'c.8_11del' });
  const draft = await addVariant(admin, { published: false });
  for (const address of [id, 'c.8_11del', 'c.6_9del', 'NM_133497.4:c.8_11delAACA']) {
    expect(await profile(address)).toMatchObject({ path: '/variants/c.8_11del', variant: { id } });
  }
  for (const address of [draft, 'c.339C>A', 'ABCA4 c.8_11del', '', 'x'.repeat(5000)])
    expect(await profile(address)).toBeNull();
});

test('its history has only what was public, also on a site that is older than the history', async () => {
  const id = await addVariant(admin, { pathogenicity: 'BENIGN', published: false });
  await update(id, { pathogenicity: 'UNCERTAIN_SIGNIFICANCE', published: true });
  await update(id, {
    pathogenicity: 'LIKELY_BENIGN',
    published: false,
    sourceType: 'A private guess',
  });
  await update(id, { pathogenicity: 'PATHOGENIC', published: true, sourceType: 'ClinVar' });
  const history = [
    { previous: 'UNCERTAIN_SIGNIFICANCE', pathogenicity: 'PATHOGENIC', sourceType: 'ClinVar' },
    { previous: null, pathogenicity: 'UNCERTAIN_SIGNIFICANCE', sourceType: 'Clinic' },
  ];
  expect((await profile(id)).classChanges).toEqual(history);

  await site.sql('DELETE FROM class_changes');
  await classHistoryFromRevisions.load(site.app.db);
  expect((await profile(id)).classChanges).toEqual(history);
});

test('a name that is taken out of a source, or purged with it, leaves the history', async () => {
  const id = await addVariant(admin, { sourceType: 'Report of Zuleika' });
  await update(id, { sourceType: 'A report' });
  expect((await profile(id)).classChanges).toMatchObject([{ sourceType: 'A report' }]);
  await site.sql('DELETE FROM class_changes');
  await classHistoryFromRevisions.load(site.app.db);
  expect((await profile(id)).classChanges).toMatchObject([{ sourceType: 'A report' }]);
  for (const deed of ['Delete', 'Purge']) await succeed(admin, `geneVariant${deed}`, { id });
  expect(await site.count('class_changes')).toBe(0);
});

test('every download carries the licence and a date, as the markup does', async () => {
  await addVariant(admin);
  expect(await (await download('/downloads/variants.csv')).text()).toContain('NOASSERTION');
  await chooseLicence(site, admin, 'CC-BY-4.0');
  for (const format of ['csv', 'json', 'vcf']) {
    const text = await (await download(`/downloads/variants.${format}`)).text();
    expect(text).toContain('CC-BY-4.0');
    expect(text).toMatch(/4\.0,2026-03-01|"date": "2026-03-01"|##fileDate=20260301/);
  }
  const { jsonLd } = await visitor.call('geneVariantDataset', {}, 'jsonLd');
  expect(JSON.parse(jsonLd)).toMatchObject({
    '@type': 'Dataset',
    license: 'https://creativecommons.org/licenses/by/4.0/',
    distribution: { length: 3 },
  });
});

test('a release needs a licence, is made once, and never changes', async () => {
  const id = await addVariant(admin, { notes: 'For curators' });
  await addVariant(admin, { cdnaChange: 'c.100del', published: false });
  expect(await admin.problems('geneVariantReleaseCreate')).toEqual(['LICENCE_NEEDED']);
  await chooseLicence(site, admin, 'CC0-1.0');
  expect([await release(), await release()]).toEqual(['2026-03-01', '2026-03-01']);

  await update(id, { pathogenicity: 'BENIGN' });
  expect(await release()).toBe('2026-03-01.2');
  site.clock.advance(DAY);
  expect(await release()).toBe('2026-03-01.2');

  const [second, first] = await releases();
  for (const { url, sha256 } of [...first.files, ...second.files])
    expect(await checksumOf(url)).toBe(sha256);
  const text = await (await download(first.files[0].url)).text();
  expect(text).toContain(',pathogenic,');
  expect(text).not.toMatch(/curators|c\.100del/);

  const { app } = await openEmptySite(site);
  await app.backups.restore(app.db, await checkBackupFile(await saveBackup(site)));
  const stored = 'SELECT * FROM variant_releases ORDER BY name';
  expect(await app.db.query(stored)).toEqual(await site.sql(stored));

  await succeed(admin, 'geneVariantReleaseWithdraw', { id: first.id });
  expect((await download(first.files[0].url)).status).toBe(404);
  expect((await releases())[1]).toEqual({ ...first, isWithdrawn: true });
}, 60_000);

test('deleting a variant for good can take with it the releases that show it, and no other', async () => {
  await chooseLicence(site, admin, 'CC0-1.0');
  const spared = await addVariant(admin, { cdnaChange: 'c.100del' });
  const first = await release();
  const id = await addVariant(admin, { sourceReference: 'The Ivanov family' });
  const second = await release();
  for (const one of [spared, id]) {
    site.clock.advance(1);
    await succeed(admin, 'geneVariantDelete', { id: one });
  }
  expect((await admin.call('geneVariantDeletions', {}, 'nodes { inReleases }')).nodes).toEqual([
    { inReleases: [second] },
    { inReleases: [second, first] },
  ]);

  await succeed(admin, 'geneVariantPurge', { id: spared });
  await succeed(admin, 'geneVariantPurge', { id, withdrawsReleases: true });

  const statuses = (await releases()).map(
    async ({ files }) => (await download(files[0].url)).status,
  );
  expect(await Promise.all(statuses)).toEqual([404, 200]);
});

test('the curator gets the names that the library lacks, of the register alone', async () => {
  await addVariant(admin);
  await addFamily(site, [{ firstVariant: 'c.427G>T', secondVariant: 'c.339C>A' }]);
  await addFamily(site, [{ firstVariant: 'c.6_9del', secondVariant: 'c.427G>T' }]);
  await addFamily(site, [
    { firstVariant: 'c.100del', agreedToRegister: false, agreedToContact: false },
  ]);
  expect(await admin.call('unlistedVariants')).toEqual(['c.8_11del', 'c.427G>T']);
  expect(await site.sql(`SELECT FROM audit_entries WHERE action = 'REGISTER_READ'`)).toHaveLength(
    1,
  );
});

test('anyone gets the register’s size, as partners do', async () => {
  const size = () => visitor.call('registerSize', {}, 'families');
  for (let count = 0; count < 7; count++) await addFamily(site);
  expect(await size()).toBeNull();
  await succeed(admin, 'registerSnapshotTake');
  expect(await size()).toEqual({ families: 5 });
});

test('a proposed study reaches the to-do list', async () => {
  const input = {
    name: 'Dr Test',
    email: 'test@example.org',
    institution: 'Eye Institute',
    title: 'Ten years',
    aims: 'To learn.',
    needs: ' ',
  };
  expect(await visitor.problems('studyProposalSend', { input })).toEqual(['needs: REQUIRED']);
  await succeed(visitor, 'studyProposalSend', { input: { ...input, needs: 'Diaries.' } });
  expect(await admin.call('adminTasks', {}, 'name count')).toContainEqual({
    name: 'studyProposals',
    count: 1,
  });
  expect((await admin.call('contactMessages', {}, 'nodes { message }')).nodes[0].message).toMatch(
    /Ten years[^]*Eye Institute[^]*Diaries/,
  );
});
