import { addFamily, addVariant, PASSWORD, succeed, withoutTokens } from '../../testing';
import { clinVarSummary } from '../../testing/sources';
import { createWatchingSite } from '../../testing/watching-site';

const { site, sources, check, settle } = createWatchingSite();
const OLD = {
  sourceType: 'ClinVar',
  pathogenicity: 'UNCERTAIN_SIGNIFICANCE',
  classifiedAsOf: '2017',
};
let admin, family, id;

const update = (input, variant = id) => succeed(admin, 'geneVariantUpdate', { id: variant, input });
const notices = async (member = family) =>
  (
    await member.call(
      'variantNotices',
      {},
      'changes { cdnaChange previous pathogenicity sourceType }',
    )
  ).changes.map((it) => Object.values(it).join(' '));
async function mail() {
  await site.runJob('tell of changed classes');
  return site.takeMail();
}

beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
  id = await addVariant(admin, OLD);
  const variants = { firstVariant: 'c.339C>A', secondVariant: 'c.6_9del' };
  family = await addFamily(site, [
    { ...variants, birthYear: 2012 },
    { ...variants, birthYear: 2015 },
  ]);
  await succeed(family, 'variantNoticesSet', { isOn: true });
});

test.each([
  ['the form', () => update({ pathogenicity: 'PATHOGENIC' })],
  [
    'an import',
    () => {
      const cells = {
        cdnaChange: 'c.339C>A',
        pathogenicity: 'pathogenic',
        classifiedAsOf: '2026',
        sourceType: 'ClinVar',
      };
      const file = { format: 'TABLE', rows: [{ line: 2, cells }], ignoredColumns: [] };
      return site.app.variants.imports.run(site.app.db, file, {
        language: 'en',
        apply: true,
        author: { origin: 'COMMAND', authorId: null },
      });
    },
  ],
  [
    'the watch',
    async () => {
      sources.variants = [clinVarSummary(1, 'c.339C>A')];
      await check('CLINVAR');
      await settle(admin, 'Accept');
    },
  ],
])(
  'a class changed by %s makes one notice, and one mail with no health content',
  async (_way, change) => {
    const other = await addFamily(site, [{ firstVariant: 'c.339C>A' }]);
    await change();
    await change();

    expect(await notices()).toEqual(['c.339C>A UNCERTAIN_SIGNIFICANCE PATHOGENIC ClinVar']);
    const sent = await mail();
    expect(sent).toMatchObject([
      { recipient: family.email, body: expect.stringContaining('/en/family') },
    ]);
    expect(withoutTokens(sent[0].subject + sent[0].body)).not.toMatch(
      /variant|pathogenic|c\.339|class/i,
    );
    expect([await mail(), await notices(other)]).toEqual([[], []]);
    expect(await family.call('novelties', {}, 'kind title')).toEqual([
      { kind: 'VARIANT', title: 'c.339C>A' },
    ]);
  },
);

test('a draft tells nobody, and a variant enters the library once', async () => {
  const draft = await addVariant(admin, {
    cdnaChange: 'c.8_11del',
    pathogenicity: 'BENIGN',
    published: false,
  });
  await update({ pathogenicity: 'PATHOGENIC' }, draft);
  await update({ tags: ['looked at'], classifiedAsOf: '2020' });
  expect([await notices(), await mail()]).toEqual([[], []]);

  for (const published of [true, false]) await update({ published }, draft);
  expect([await notices(), await mail()]).toEqual([[], []]);

  await update({ published: true }, draft);
  await succeed(admin, 'geneVariantDelete', { id: draft });
  await succeed(admin, 'geneVariantRestore', { id: draft });
  expect(await notices()).toEqual(['c.8_11del  PATHOGENIC Clinic']);
});

test('of two records of one variant, only the class that a look-up gives counts', async () => {
  await addVariant(admin, { pathogenicity: 'BENIGN', classifiedAsOf: '2010' });
  await addVariant(admin, {
    pathogenicity: 'BENIGN',
    classifiedAsOf: '2025',
    transcriptReference: 'NM_000001.1',
  });
  expect(await notices()).toEqual([]);
  await succeed(admin, 'geneVariantDelete', { id });
  expect(await notices()).toEqual(['c.339C>A UNCERTAIN_SIGNIFICANCE BENIGN Clinic']);
});

test.each([
  ['corrected', async () => {}],
  ['corrected and deleted', (wrong) => succeed(admin, 'geneVariantDelete', { id: wrong })],
])(
  'a mistyped name that was %s lends no class to the variant that really has it',
  async (_how, then) => {
    const wrong = await addVariant(admin, { cdnaChange: 'c.8_11del', sourceType: 'Of another' });
    await update({ cdnaChange: 'c.1000del' }, wrong);
    await then(wrong);

    await addVariant(admin, { cdnaChange: 'c.8_11del', pathogenicity: 'BENIGN' });

    expect(await notices()).toEqual(['c.8_11del  BENIGN Clinic']);
  },
);

test('a rename that is undone tells nothing again', async () => {
  for (const cdnaChange of ['c.1000del', 'c.339C>A']) await update({ cdnaChange });
  expect(await notices()).toEqual([]);
});

test('a second record that is deleted for good leaves no change behind it', async () => {
  const twin = await addVariant(admin, { pathogenicity: 'BENIGN', classifiedAsOf: '2025' });
  await succeed(admin, 'geneVariantDelete', { id: twin });
  expect(await notices()).toHaveLength(2);

  await succeed(admin, 'geneVariantPurge', { id: twin });

  expect(await notices()).toEqual([]);
});

test('a protein name is not followed, and an unproved address is not mailed', async () => {
  const vague = await addFamily(site, [{ firstVariant: 'p.Cys113Ter' }]);
  const unproved = await addFamily(site, [{ firstVariant: 'c.339C>A' }], { confirmed: false });
  for (const member of [vague, unproved])
    await succeed(member, 'variantNoticesSet', { isOn: true });
  await succeed(family, 'variantNoticesSet', { isOn: false });
  await update({ pathogenicity: 'PATHOGENIC' });

  expect(await vague.call('variantNotices', {}, 'names changes { id }')).toEqual({
    names: [],
    changes: [],
  });
  expect(await notices(unproved)).toHaveLength(1);
  expect(await mail()).toEqual([]);
});

test('her choice is in her download, and goes with her account', async () => {
  const { json } = await succeed(family, 'personalDataExport', { password: PASSWORD }, 'json');
  expect(JSON.parse(json).variantNotices).toEqual({ askedAt: expect.any(String) });
  await succeed(family, 'accountErase', { password: PASSWORD });
  expect(await site.count('variant_followers')).toBe(0);
});
