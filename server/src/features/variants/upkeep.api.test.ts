import { addVariant, createTestApp, succeed } from '../../testing';

const site = createTestApp();
let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

const read = (id, fields) => admin.call('geneVariant', { id }, fields);
const edit = (id, input) => succeed(admin, 'geneVariantUpdate', { id, input });
const idsOf = async (browser, list, args = {}) =>
  (await browser.call(list, args, 'nodes { id }')).nodes.map(({ id }) => id).sort();
const published = () => idsOf(site.visitor(), 'geneVariants');

describe('a corrected name', () => {
  const OF_339 = {
    proteinChange: 'C113X',
    mutationType: 'NONSENSE',
    genomicPosition: 'NC_000009.12:g.2718078',
    wildTypeSequence: 'C',
    mutantSequence: 'A',
    exonNumber: 1,
  };
  const FIELDS = `${Object.keys(OF_339)} domainAffected nameAsPublished`;

  test('takes along what was derived from it, and leaves what was hers', async () => {
    const id = await addVariant(admin, {
      ...OF_339,
      cdnaChange: '339 C>A',
      domainAffected: 'Mine',
    });
    await edit(id, { cdnaChange: 'c.1381G>A', mutantSequence: 'T' });

    expect(await read(id, FIELDS)).toEqual({
      ...{ proteinChange: 'p.(Gly461Arg)', mutationType: 'MISSENSE', exonNumber: 2 },
      ...{ genomicPosition: 'NC_000009.12:g.2729470', wildTypeSequence: 'G', mutantSequence: 'T' },
      ...{ domainAffected: 'Mine', nameAsPublished: null },
    });
  });

  test('that cannot be read keeps nothing of the old one', async () => {
    const id = await addVariant(admin, OF_339);
    await edit(id, { cdnaChange: 'see the paper' });
    expect(await read(id, 'proteinChange mutationType exonNumber')).toEqual({
      proteinChange: null,
      mutationType: 'OTHER',
      exonNumber: null,
    });
  });
});

test('a second record needs a confirmation, however it comes, and shows once in the look-up', async () => {
  const TAKEN = ['cdnaChange: VARIANT_ALREADY_ADDED'];
  const input = { cdnaChange: 'c.6_9del', sourceType: 'Lab', published: true };
  const gone = await addVariant(admin, input);
  await succeed(admin, 'geneVariantDelete', { id: gone });
  const first = await addVariant(admin, { cdnaChange: 'c.8_11del', classifiedAsOf: '2024' });

  expect(await admin.problems('geneVariantCreate', { input })).toEqual(TAKEN);
  expect(await admin.problems('geneVariantUpdate', { id: await addVariant(admin), input })).toEqual(
    TAKEN,
  );
  expect(await admin.problems('geneVariantRestore', { id: gone })).toEqual(TAKEN);

  await succeed(admin, 'geneVariantCreate', { input, isAnotherRecord: true });
  await edit(first, { notes: 'Still editable' });
  const found = await site
    .visitor()
    .call('geneVariantLookup', { text: 'c.8_11del' }, 'matches { id }');
  expect(found.matches).toEqual([{ id: first }]);
});

test('a large deletion that a curator stored in one language is found in another', async () => {
  const id = await addVariant(admin, { cdnaChange: 'Deletion of exon 2' });
  const found = await site
    .visitor()
    .call(
      'geneVariantLookup',
      { text: 'deleção do éxon 2 em homozigose' },
      'combination matches { id mutationType }',
    );
  expect(found).toEqual({ combination: 'SAME_TWICE', matches: [{ id, mutationType: 'DELETION' }] });
});

describe('many at once', () => {
  let ids;
  beforeEach(async () => {
    ids = [];
    for (const at of [100, 200])
      ids.push(await addVariant(admin, { cdnaChange: `c.${at}del`, published: false }));
    ids.sort();
  });

  test('are published and withdrawn, with their history, and partners hear of it', async () => {
    const other = await addVariant(admin);
    expect(await idsOf(admin, 'allGeneVariants', { filter: { published: false } })).toEqual(ids);
    expect(await idsOf(site.visitor(), 'geneVariants', { filter: { published: false } })).toEqual(
      [],
    );

    for (let tap = 0; tap < 2; tap++) await succeed(admin, 'geneVariantsPublish', { ids });
    expect(await published()).toEqual([...ids, other].sort());
    expect(await idsOf(admin, 'geneVariantRevisions', { id: ids[0] })).toHaveLength(2);

    await succeed(admin, 'geneVariantsWithdraw', { ids });
    expect(await published()).toEqual([other]);
    expect(await idsOf(site.visitor(), 'geneVariantWithdrawals')).toEqual(ids);
  });

  test('are not, if one is missing or has changed since she saw its class', async () => {
    const publish = (args) => admin.problems('geneVariantsPublish', args);
    await edit(ids[1], { pathogenicity: 'BENIGN' });

    expect(await publish({ ids, expectedVersions: [1, 1] })).toEqual(['EDITED_ELSEWHERE']);
    expect(await publish({ ids: [...ids, 'nonsense'] })).toEqual(['NOT_FOUND']);
    expect(await publish({ ids: Array(501).fill(ids[0]) })).toEqual(['ids: TOO_MANY_AT_ONCE']);
    expect(await published()).toEqual([]);
  });
});

describe('a deleted variant', () => {
  const ALL = 'id cdnaChange notes tags alleleFrequency published createdAt';
  const deleted = async () =>
    (await admin.call('geneVariantDeletions', {}, 'nodes { variantId authorEmail }')).nodes;
  let id, before;
  beforeEach(async () => {
    id = await addVariant(admin, { notes: 'Ivanov', tags: ['a'], alleleFrequency: 1.5e-7 });
    before = await read(id, ALL);
    await succeed(admin, 'geneVariantDelete', { id });
  });

  test('keeps its history, and comes back whole under its id', async () => {
    expect(await deleted()).toEqual([{ variantId: id, authorEmail: admin.email }]);
    expect(await published()).toEqual([]);

    await succeed(admin, 'geneVariantRestore', { id });

    expect(await read(id, ALL)).toEqual(before);
    expect([await published(), await deleted()]).toEqual([[id], []]);
    expect(await idsOf(site.visitor(), 'geneVariantWithdrawals')).toEqual([]);
    const { nodes } = await admin.call('geneVariantRevisions', { id }, 'nodes { origin }');
    expect(nodes.map(({ origin }) => origin)).toEqual(['RESTORE', 'DELETE', 'FORM']);
    for (const again of ['geneVariantRestore', 'geneVariantPurge']) {
      expect(await admin.problems(again, { id })).toEqual(['NOT_FOUND']);
    }
  });

  test('can be deleted for good', async () => {
    await succeed(admin, 'geneVariantPurge', { id });
    expect(await site.count('revisions')).toBe(0);
  });
});

test('records that were stored with the old defaults are offered their corrections, once', async () => {
  const slip = await addVariant(admin, { cdnaChange: '150 del', mutationType: 'MISSENSE' });
  const renamed = await addVariant(admin, {
    cdnaChange: 'c.616C>T',
    proteinChange: 'p.(Cys113Ter)',
    classifiedAsOf: '2024',
  });
  await addVariant(admin, {
    cdnaChange: 'c.200del',
    mutationType: 'DELETION',
    pathogenicity: 'BENIGN',
  });
  await site.app.loadStarterContent();
  const offers = async () =>
    (
      await admin.call(
        'geneVariantCorrections',
        {},
        'nodes { id subject variant { id } changes { field after } }',
      )
    ).nodes;
  const offerOf = async (variantId, subject) =>
    (await offers()).find((it) => it.variant.id === variantId && it.subject === subject);

  expect(await offers()).toHaveLength(3);
  const [type, ofClass] = [await offerOf(slip, 'NAME'), await offerOf(slip, 'CLASS')];
  expect(type.changes).toEqual([{ field: 'mutationType', after: 'FRAMESHIFT' }]);
  expect(ofClass.changes).toEqual([{ field: 'pathogenicity', after: 'NOT_CLASSIFIED' }]);
  expect((await offerOf(renamed, 'NAME')).changes).toMatchObject([{ field: 'proteinChange' }]);

  await succeed(admin, 'geneVariantCorrectionSettle', { id: type.id, accept: true });
  await succeed(admin, 'geneVariantCorrectionSettle', { id: ofClass.id, accept: false });
  await site.app.loadStarterContent();

  expect(await read(slip, 'mutationType pathogenicity')).toEqual({
    mutationType: 'FRAMESHIFT',
    pathogenicity: 'PATHOGENIC',
  });
  expect(await offers()).toHaveLength(1);
});
