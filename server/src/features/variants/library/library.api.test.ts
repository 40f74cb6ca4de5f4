import { readFileSync } from 'node:fs';
import { parse, validate } from 'graphql';
import { createVariants } from '..';
import { EXAMPLES } from '../../../../../client/src/playground/examples';
import { HOUR } from '../../../platform/clock';
import { packagePath } from '../../../platform/paths';
import { addPartner, addVariant, createTestApp, succeed } from '../../../testing';

const site = createTestApp();
let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

const IN_OTHERS = 'This variant has been reported in the homozygous state in patients';

const edit = (id, input) => succeed(admin, 'geneVariantUpdate', { id, input });
const names = (variants) => variants.map(({ cdnaChange }) => cdnaChange);

function lookUp(text, secondText = undefined, browser = site.visitor()) {
  return browser.call(
    'geneVariantLookup',
    { text, secondText },
    'status combination matches { cdnaChange } readings { outcome readAs candidates repairs problems }',
  );
}

describe('looking up', () => {
  beforeEach(() => site.app.loadStarterContent());

  test('a name matches only on the level at which it was given', async () => {
    const cases = [
      ['с.339 С>А', 'FOUND', 'SAME_DNA', 'c.339C>A'],
      ['339c>a', 'FOUND', 'SAME_DNA', 'c.339C>A'],
      ['NM_133497.3(KCNV2):c.6_9del', 'FOUND', 'SAME_DNA', 'c.8_11del'],
      ['chr9:2718078 C>A', 'FOUND', 'SAME_DNA', 'c.339C>A'],
      ['C113X', 'FOUND', 'SAME_PROTEIN', 'c.339C>A'],
      ['p.Lys3fs', 'FOUND', 'SAME_PROTEIN', 'c.8_11del'],
      ['RS202036979', 'FOUND', 'SAME_RS_ID', 'c.339C>A'],
      ['c.339C>G', 'NOT_FOUND', 'NOT_LISTED'],
      ['c.1381G>C p.(Gly461Arg) rs149648640', 'NOT_FOUND', 'NOT_LISTED'],
      ['p.Lys260fs', 'NOT_FOUND', 'NOT_LISTED'],
      ['p.Gly461Ala', 'NOT_FOUND', 'NOT_LISTED'],
      ['p.Cys113Ter rs1234567', 'NOT_FOUND', 'NOT_LISTED'],
      ['rs20203697', 'NOT_FOUND', 'NOT_LISTED'],
      ['CNGB3 c.339C>A', 'NOT_FOUND', 'OTHER_GENE'],
      ['NM_019098.5:c.339C>A', 'NOT_FOUND', 'OTHER_GENE'],
      ['rpgr c.1381G>A', 'NOT_FOUND', 'OTHER_GENE'],
      ['Crx c.1381G>A', 'NOT_FOUND', 'OTHER_GENE'],
      ['c.1381G>A in cnga3', 'NOT_FOUND', 'OTHER_GENE'],
      ['In the USA c.1381G>A is common?', 'FOUND', 'SAME_DNA', 'c.1381G>A'],
      ['NG_012181.1:g.5233_16321delinsCATTTG', 'NOT_FOUND', 'NOT_LISTED'],
      ['NC_000009.12:g.(?_2717740)_(2729727_?)del', 'NOT_FOUND', 'NOT_LISTED'],
      ['c.8-11del', 'UNREADABLE', 'AMBIGUOUS'],
      ['chr9:2718078', 'UNREADABLE', 'AMBIGUOUS'],
      ['NC_000009.12:g.2718078', 'UNREADABLE', 'AMBIGUOUS'],
      ['c.339G>A', 'UNREADABLE', 'UNREADABLE'],
      ['hello', 'UNREADABLE', 'UNREADABLE'],
      ['', 'UNREADABLE', 'UNREADABLE'],
    ];
    const results = [];
    for (const [text] of cases) {
      const { status, readings, matches } = await lookUp(text);
      results.push([text, status, ...readings.map(({ outcome }) => outcome), ...names(matches)]);
    }
    expect(results).toEqual(cases);
    expect(site.logs).toEqual([]);
  });

  test('every starter variant is found by each of its names', async () => {
    const selection = 'nodes { cdnaChange proteinChange rsId }';
    const { nodes } = await admin.call('geneVariants', { first: 500 }, selection);
    expect(nodes.length).toBeGreaterThan(70);
    for (const variant of nodes) {
      for (const name of Object.values(variant).filter(Boolean)) {
        expect([name, ...names((await lookUp(name)).matches)]).toEqual([name, variant.cdnaChange]);
      }
    }
  });

  test('a protein name lists each DNA change that leads to it, whatever was stored', async () => {
    await addVariant(admin, { cdnaChange: 'c.1381G>C' });
    await addVariant(admin, { cdnaChange: 'c.1382G>A', proteinChange: 'p.(Gly461Arg)' });

    expect(names((await lookUp('G461R')).matches).sort()).toEqual(['c.1381G>A', 'c.1381G>C']);
  });

  test('a name that cannot be computed is found as it is stored', async () => {
    for (const [cdnaChange, outcome] of [
      ['NC_000009.12:g.(?_2717740)_(2729727_?)del', 'SAME_DNA'],
      ['NG_012181.1:g.5233_16321delinsCATTTG', 'SAME_DNA'],
      ['whole gene', 'SAME_DNA'],
      ['p.Cys113Gly', 'SAME_PROTEIN'],
    ]) {
      await addVariant(admin, { cdnaChange });
      expect(await lookUp(cdnaChange)).toMatchObject({
        status: 'FOUND',
        matches: [{ cdnaChange }],
        readings: [{ outcome, problems: [] }],
      });
    }
  });

  test('the kind of change follows from the name, whatever was saved', async () => {
    for (const [cdnaChange, computedMutationType] of [
      ['c.400del', 'FRAMESHIFT'],
      ['whole gene', null],
    ]) {
      const id = await addVariant(admin, { cdnaChange, mutationType: 'MISSENSE' });
      const variant = await site.visitor().call('geneVariant', { id }, 'computedMutationType');
      expect(variant).toEqual({ computedMutationType });
    }
  });

  test('the search reads a name in any spelling, and shows no draft', async () => {
    await addVariant(admin, { cdnaChange: 'c.339C>G', published: false });
    for (const [search, ...expected] of [
      ['G461R', 'c.1381G>A'],
      ['C113X', 'c.339C>A'],
      ['c.6_9del', 'c.8_11del'],
      ['с.339С>А', 'c.339C>A'],
      ['с.339С>G'],
    ]) {
      const { nodes } = await site
        .visitor()
        .call('geneVariants', { filter: { search } }, 'nodes { cdnaChange }');
      expect(names(nodes)).toEqual(expected);
    }
  });

  test('a draft is no match, even for an admin', async () => {
    await addVariant(admin, { cdnaChange: 'c.339C>G', rsId: 'rs5555555', published: false });

    for (const text of ['c.339C>G', 'p.Cys113Trp', 'rs5555555']) {
      expect(await lookUp(text, null, admin)).toMatchObject({ status: 'NOT_FOUND', matches: [] });
    }
  });

  test('variants are counted only when that is certain', async () => {
    const cases = [
      ['c.339C>A (p.Cys113Ter)', null, 'ONE'],
      ['c.339C>A', 'CNGB3 c.1148del', 'ONE'],
      ['c.339C>A', 'c.1381G>A', 'TWO'],
      ['c.339C>A and p.Gly461Arg', null, 'TWO'],
      ['c.8_11del', 'c.6_9del', 'SAME_TWICE'],
      ['c.339C>A, гомозигота', null, 'SAME_TWICE'],
      ['c.339C>A', 'C113X', 'UNCLEAR'],
      ['c.339C>A', 'rs202036979', 'UNCLEAR'],
      ['c.339C>G', 'rs5555555', 'UNCLEAR'],
      ['c.339C>A', 'smudged', 'UNCLEAR'],
      ['c.339C>A p.Arg27His', null, 'UNCLEAR'],
      ['c.339C>A homozygous', 'c.1381G>A', 'UNCLEAR'],
      ['c.[339C>A];[1381G>A]', null, 'TWO'],
      ['c.1381G>A, no homozygotes in gnomAD', null, 'UNCLEAR'],
      ['c.1381G>A (0 homozygotes)', null, 'UNCLEAR'],
      ['c.1381G>A (hom: 0)', null, 'UNCLEAR'],
      ['c.1381G>A, отсутствует в гомозиготном состоянии в gnomAD', null, 'UNCLEAR'],
      ['c.1381G>A, ausente em homozigose no gnomAD', null, 'UNCLEAR'],
      [`KCNV2 c.1381G>A p.(Gly461Arg). ${IN_OTHERS}`, null, 'UNCLEAR'],
      [`c.1381G>A heterozygous. ${IN_OTHERS}`, null, 'UNCLEAR'],
      ['c.1381G>A homozygous, absent from gnomAD', null, 'SAME_TWICE'],
      ['c.1381G>A no éxon 2 em homozigose', null, 'SAME_TWICE'],
      ['c.1381G>A', 'chr9:2729470G>A', 'UNCLEAR'],
      ['c.1381G>A, g.2729470G>A', null, 'ONE'],
      ['My son has two copies of c.339C>A', null, 'SAME_TWICE'],
      ['He got c.339C>A from both parents', null, 'SAME_TWICE'],
      ['У сына c.339C>A в обеих копиях', null, 'SAME_TWICE'],
      ['Ele tem duas cópias de c.339C>A', null, 'SAME_TWICE'],
      ['c.1381G>A compound heterozygous', null, 'UNCLEAR'],
      ['c.1381G>A em heterozigose composta', null, 'UNCLEAR'],
      ['c.1381G>A compound heterozygous', 'c.339C>A', 'UNCLEAR'],
      ['I am heterozygous for c.339C>A and my son is homozygous', null, 'UNCLEAR'],
      ['CNGA3', 'c.1381G>A', null],
      ['c.1381G>A', 'crx', null],
      ['KCNV2', 'c.1381G>A', 'ONE'],
      ['smudged', null, null],
    ];
    const results = [];
    for (const [a, b] of cases) results.push([a, b, (await lookUp(a, b)).combination]);
    expect(results).toEqual(cases);
  });

  test('it says how it read a name, in the reader’s language, and refuses too much', async () => {
    const { readings } = await lookUp('с.6_9del', null, site.visitor({ language: 'ru' }));
    expect(readings).toMatchObject([
      { readAs: 'c.8_11del', repairs: [expect.stringMatching(/латин/)] },
    ]);

    const many = Array.from({ length: 21 }, (_, at) => `rs${1000 + at}`).join(' and ');
    for (const text of [many, 'a'.repeat(50_001)]) {
      expect((await lookUp(text)).readings).toMatchObject([
        { outcome: 'UNREADABLE', problems: [expect.stringContaining('20 variants')] },
      ]);
    }
  });

  describe('for the assistant', () => {
    async function explain(text, language = 'en') {
      const { explainVariants } = createVariants({ clock: site.clock });
      return explainVariants({ db: site.app.db, origin: 'https://site.test' }, text, language);
    }

    test('a question with no variant is left to others', async () => {
      for (const text of [
        'Does vitamin B12 or E150D help?',
        'Is KCNV2 like RPE65 or CNGB3?',
        'His sight is 20/200, e.g. 3 lines. See p. 12',
        'Что такое Kv8.2? Ребёнок 2018 г. р., с 3 лет',
        'Is H1N1 or COVID-19 a risk?',
        '',
      ]) {
        expect([text, await explain(text)]).toEqual([text, null]);
      }
    });

    test('a listed variant gets its class, source, date and the cautions', async () => {
      const { markdown, sources, found } = await explain('What does c.80G>A mean?');

      expect(found).toBe(true);
      expect(markdown).toMatch(
        /`c.80G>A`: \*\*Conflicting reports\*\* \(ClinVar, as of .*20\d\d\)/,
      );
      expect(markdown).toContain('not settled');
      expect(markdown).toContain('This is not a diagnosis');
      expect(sources[0].url).toMatch(/^https:\/\/site.test\/en\/variants\/[\da-f-]{36}$/);
      expect((await explain('Что значит c.80G>A?', 'ru')).markdown).toContain('Это не диагноз');
    });

    test('nothing is assumed about copies unless the question says it', async () => {
      const neutral = 'does not say who has it';
      for (const [text, words] of [
        ['What is c.339C>A?', neutral],
        ['I carry c.339C>A and my husband carries c.427G>T', neutral],
        ['c.339C>A\nAnd c.339C>A?', neutral],
        ['c.1381G>A compound heterozygous', neutral],
        ['Is c.339C>A homozygous?', neutral],
        ['My son has two copies of c.339C>A', '“Homozygous” means'],
        ['c.[339C>A];[339C>A]', '“Homozygous” means'],
        ['I am heterozygous for c.339C>A', 'one variant does not explain'],
      ]) {
        expect([text, (await explain(text)).markdown]).toEqual([
          text,
          expect.stringContaining(words),
        ]);
      }
    });

    test('anything less than a match says so', async () => {
      expect(await explain('And c.339C>G?')).toMatchObject({
        found: false,
        markdown: expect.stringContaining('does not mean that it is harmless'),
      });
      expect((await explain('And C113X?')).markdown).toContain('may not be your variant');
      expect((await explain('And c.339G>A?')).markdown).toContain('normally has');
      expect((await explain('And c.339C>?')).markdown).toContain('could not look this up');
      expect((await explain('And CNGB3 c.339C>A?')).markdown).not.toMatch(/athogenic|CNGB3/);
    });

    test('neither the question nor a curator’s text becomes markup', async () => {
      await addVariant(admin, { cdnaChange: 'c.339C>G', sourceType: '[x](https://a.test) <b>' });

      const { markdown } = await explain('![pic](https://b.test) **c.339C>G** `<i>`');

      expect(markdown).toContain(String.raw`\[x\](https\://a.test) \<b\>`);
      expect(markdown).not.toMatch(/b\.test|<i>/);
    });
  });

  test('the documented examples and the explorer’s run, and find something', async () => {
    await edit(await addVariant(admin, { cdnaChange: 'c.339C>G' }), { published: false });
    const page = readFileSync(packagePath('docs/api.md'), 'utf8');
    const documented = [...page.matchAll(/```graphql\n([^`]+)```/g)].map(([, query]) => ({
      query,
    }));
    expect(documented.length).toBeGreaterThan(5);

    for (const { query, variables = '{}' } of [...documented, ...EXAMPLES]) {
      expect(validate(site.app.schema, parse(query))).toEqual([]);
      if (/^subscription/m.test(query)) continue;
      const caller = query.includes('For admins') ? admin : site.visitor();
      const { data, errors } = await caller.graphql(query, JSON.parse(variables));
      expect(errors).toBeUndefined();
      expect(JSON.stringify(data)).toMatch(/"(nodes|matches)":\[\{/);
    }

    const partner = await addPartner(site, admin);
    for (const [, body] of page.matchAll(/-d '(\{"query"[^']+)'/g)) {
      const { data, errors } = await partner.graphql(JSON.parse(body).query);
      expect([errors, JSON.stringify(data)]).toEqual([
        undefined,
        expect.not.stringContaining('"code"'),
      ]);
    }
  });
});

test('filters by position and by name', async () => {
  const along = ['c.-6G>A', 'c.339C>A', 'c.1356+3A>G', 'c.*6T>C', 'whole gene'];
  for (const cdnaChange of along) {
    const proteinChange = cdnaChange === 'c.339C>A' ? 'p.(Cys113Ter)' : null;
    await addVariant(admin, { cdnaChange, proteinChange });
  }
  async function find(filter) {
    const args = { filter, orderBy: { field: 'POSITION' } };
    return names((await site.visitor().call('geneVariants', args, 'nodes { cdnaChange }')).nodes);
  }

  expect(await find({ positionFrom: 339, positionTo: 1356 })).toEqual(along.slice(1, 3));
  expect(await find({ positionFrom: 340 })).toEqual(along.slice(2, 4));
  expect(await find({ positionTo: 0 })).toEqual(['c.-6G>A']);
  expect(await find({ cdnaChange: 'C.339c>a' })).toEqual(['c.339C>A']);
  expect(await find({ cdnaChange: 'c.339' })).toEqual([]);
  expect(await find({ proteinChange: 'C113X' })).toEqual(['c.339C>A']);
  expect(await find({ proteinPosition: 113 })).toEqual(['c.339C>A']);
});

test('the protein map counts published variants, and follows edits', async () => {
  const selection = 'length unplacedCount tallies { position pathogenicity count }';
  const draw = () => admin.call('proteinMap', {}, selection);
  const id = await addVariant(admin, { cdnaChange: 'c.339C>A' });
  await addVariant(admin, { cdnaChange: 'c.337T>A' });
  await addVariant(admin, { cdnaChange: 'c.1356+3A>G' });
  await addVariant(admin, { cdnaChange: 'c.80G>A', published: false });

  expect(await draw()).toEqual({
    length: 545,
    unplacedCount: 1,
    tallies: [{ position: 113, pathogenicity: 'PATHOGENIC', count: 2 }],
  });
  await edit(id, { pathogenicity: 'BENIGN' });
  expect((await draw()).tallies).toHaveLength(2);
});

describe('withdrawals', () => {
  async function withdrawn(args = {}) {
    const selection = 'nodes { id withdrawnAt }';
    return (await site.visitor().call('geneVariantWithdrawals', args, selection)).nodes;
  }
  const ids = async (args) => (await withdrawn(args)).map(({ id }) => id).sort();

  test('list what was public and is not, however it was removed, and never a draft', async () => {
    const hidden = await addVariant(admin, { cdnaChange: 'c.339C>A' });
    const deleted = await addVariant(admin, { cdnaChange: 'c.339C>G' });
    const draft = await addVariant(admin, { cdnaChange: 'c.339C>T', published: false });
    await edit(hidden, { published: false });
    await site.sql('DELETE FROM gene_variants WHERE id = ANY($1)', [deleted, draft]);
    const before = await withdrawn();

    await edit(hidden, { notes: 'Checking' });
    await succeed(admin, 'geneVariantDelete', { id: hidden });

    expect(await ids()).toEqual([hidden, deleted].sort());
    expect(await withdrawn()).toEqual(before);
  });

  test('a republished variant leaves the list, and comes back as a change', async () => {
    const id = await addVariant(admin);
    await edit(id, { published: false });
    site.clock.advance(HOUR);
    await edit(id, { published: true });

    const filter = { changedSince: site.clock.now() };
    expect(await ids()).toEqual([]);
    expect(await admin.call('geneVariants', { filter }, 'nodes { id }')).toEqual({
      nodes: [{ id }],
    });
  });

  test('are never dated before an edit, though the database’s clock is behind', async () => {
    site.clock.advance(Date.now() - site.clock.time + HOUR);
    admin = await site.logInAgain(admin);
    const id = await addVariant(admin, { cdnaChange: 'c.339C>A' });
    site.clock.advance(HOUR);
    await addVariant(admin, { cdnaChange: 'c.339C>G' });
    await succeed(admin, 'geneVariantDelete', { id });

    expect(await ids({ since: site.clock.now() })).toEqual([id]);
    expect(await ids({ since: new Date(site.clock.time + 1) })).toEqual([]);
  });
});
