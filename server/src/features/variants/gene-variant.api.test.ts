import { MINUTE } from '../../platform/clock';
import { addVariant, createTestApp } from '../../testing';

const site = createTestApp();
let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

async function names(browser, args = {}, list = 'geneVariants') {
  const { nodes } = await browser.call(list, args, 'nodes { cdnaChange }');
  return nodes.map(({ cdnaChange }) => cdnaChange);
}

describe('editing', () => {
  test('every field is stored and read back', async () => {
    const input = {
      sourceType: 'Publication',
      sourceReference: 'PMID 16909397',
      sourceDescription: 'A family study',
      mutationType: 'NONSENSE',
      genomicPosition: 'NC_000009.12:g.2718078',
      transcriptReference: 'NM_133497.3',
      cdnaChange: 'c.339C>A',
      proteinChange: 'p.(Cys113Ter)',
      rsId: 'rs202036979',
      wildTypeSequence: 'C',
      mutantSequence: 'A',
      exonNumber: 1,
      domainAffected: 'T1',
      pathogenicity: 'LIKELY_PATHOGENIC',
      clinicalSignificance: 'Pathogenic/Likely pathogenic',
      classifiedAsOf: '2024-12',
      alleleFrequency: 1.23456789e-7,
      numberOfPatients: 3,
      tags: ['founder', 'ребёнок'],
      notes: 'Private',
      published: true,
    };

    const id = await addVariant(admin, input);

    expect(await admin.call('geneVariant', { id }, Object.keys(input).join(' '))).toEqual(input);
  });

  test('what is left out gets its default', async () => {
    const expected = {
      mutationType: 'FRAMESHIFT',
      pathogenicity: 'NOT_CLASSIFIED',
      transcriptReference: 'NM_133497.4',
      numberOfPatients: 0,
      tags: [],
      published: false,
    };

    const id = await addVariant(admin, {
      cdnaChange: '150 del',
      pathogenicity: undefined,
      published: undefined,
    });

    expect(await admin.call('geneVariant', { id }, Object.keys(expected).join())).toEqual(expected);
  });

  test('mistakes come back at their fields, and nothing is stored', async () => {
    const input = { sourceType: ' ', alleleFrequency: 2, exonNumber: 0 };

    const { userErrors } = await admin.call('geneVariantCreate', { input });

    expect(Object.fromEntries(userErrors.map(({ field, message }) => [field, message]))).toEqual({
      sourceType: 'Source type and cDNA change are required',
      cdnaChange: 'Source type and cDNA change are required',
      alleleFrequency: 'Enter a number from 0 to 1, like 0.000012 or 1.2e-5',
      exonNumber: 'Enter a whole number from 1 to 999',
    });
    expect(await site.count('gene_variants')).toBe(0);
  });

  test('in an update, a field left out is kept and null clears', async () => {
    const id = await addVariant(admin, { notes: 'Kept', rsId: 'rs1', tags: ['a'] });

    await admin.call('geneVariantUpdate', { id, input: { rsId: null, tags: null } });

    const expected = { notes: 'Kept', rsId: null, tags: [], published: true, version: 2 };
    expect(await admin.call('geneVariant', { id }, Object.keys(expected).join())).toEqual(expected);
  });

  test('a save over someone else’s change is refused', async () => {
    const id = await addVariant(admin);
    const edit = (notes, expectedVersion) =>
      admin.problems('geneVariantUpdate', { id, input: { notes }, expectedVersion });

    expect(await edit('First', 1)).toEqual([]);
    expect(await edit('Second', 1)).toEqual(['EDITED_ELSEWHERE']);
    expect(await admin.call('geneVariant', { id }, 'notes')).toEqual({ notes: 'First' });
    expect(await edit('Second', 2)).toEqual([]);
  });

  test('a deleted variant is not found', async () => {
    const id = await addVariant(admin);

    expect(await admin.call('geneVariantDelete', { id }, 'deletedId')).toMatchObject({
      deletedId: id,
    });
    expect(await admin.call('geneVariant', { id })).toBeNull();
    expect(await admin.problems('geneVariantUpdate', { id, input: {} })).toEqual(['NOT_FOUND']);
  });
});

describe('what is private', () => {
  test.each(['visitor', 'MODERATOR'])('a %s gets no draft and no note', async (role) => {
    const draft = await addVariant(admin, { cdnaChange: 'c.1A>G', published: false });
    await addVariant(admin, { cdnaChange: 'c.2T>C', notes: 'Ivanov family' });
    const reader = role === 'visitor' ? site.visitor() : await site.signedInAs(role);

    expect(await reader.call('geneVariants', {}, 'totalCount nodes { cdnaChange notes }')).toEqual({
      totalCount: 1,
      nodes: [{ cdnaChange: 'c.2T>C', notes: null }],
    });
    expect(await reader.call('geneVariant', { id: draft })).toBeNull();
    expect(await names(reader, { filter: { search: 'c.1A' } })).toEqual([]);
    expect(await names(reader, { filter: { search: 'Ivanov' } })).toEqual([]);
    expect(await names(admin)).toEqual(['c.2T>C']);
    expect(await names(admin, {}, 'allGeneVariants')).toHaveLength(2);
  });

  test('the public hears of publishing and withdrawing, and only admins of drafts', async () => {
    const publicChanges = await site.visitor().subscribe('geneVariantChanged');
    const adminChanges = await admin.subscribe('geneVariantChanged');

    const id = await addVariant(admin, { published: false });
    await admin.call('geneVariantUpdate', { id, input: { published: true } });
    await admin.call('geneVariantUpdate', { id, input: { published: false } });
    await admin.call('geneVariantDelete', { id });
    const last = await addVariant(admin);

    for (const expected of [id, id, last]) {
      expect(await publicChanges.next()).toEqual({ topic: 'GENE_VARIANT', id: expected });
    }
    for (const expected of [id, id, id, id, last]) {
      expect((await adminChanges.next()).id).toBe(expected);
    }
  });
});

describe('lists', () => {
  const PAGE = 'totalCount pageInfo { hasNextPage endCursor } nodes { id }';

  test('pages join up in every order, however many rows tie', async () => {
    for (let at = 0; at < 7; at++) {
      if (at % 3 === 0) site.clock.advance(1);
      await addVariant(admin, {
        cdnaChange: ['c.80G>A', 'c.-6C>T', 'whole gene'][at % 3],
        mutationType: ['NONSENSE', 'NON_CODING'][at % 2],
        pathogenicity: ['BENIGN', 'CONFLICTING', 'PATHOGENIC'][at % 3],
        numberOfPatients: [2, 10][at % 2],
        published: at > 2,
      });
    }

    for (const { name: field } of site.app.schema.getType('GeneVariantOrderField').getValues()) {
      for (const direction of ['ASC', 'DESC']) {
        const orderBy = { field, direction };
        const whole = await admin.call('allGeneVariants', { orderBy }, PAGE);
        const nodes = [];
        let page;
        do {
          const after = page?.pageInfo.endCursor;
          page = await admin.call('allGeneVariants', { orderBy, first: 2, after }, PAGE);
          nodes.push(...page.nodes);
        } while (page.pageInfo.hasNextPage);
        expect({ orderBy, nodes, total: page.totalCount }).toEqual({
          orderBy,
          nodes: whole.nodes,
          total: 7,
        });
      }
    }
  });

  test('position runs along the gene, not the alphabet', async () => {
    const along = [
      'c.-180G>A',
      'c.-6C>T',
      'c.8_11del',
      'c.80G>A',
      'c.1356+3A>G',
      'c.*6T>C',
      'exon 2',
    ];
    for (const cdnaChange of along.toSorted()) await addVariant(admin, { cdnaChange });

    expect(await names(site.visitor(), { orderBy: { field: 'POSITION' } })).toEqual(along);
  });

  test('the newest comes first, and one added meanwhile shifts no page', async () => {
    for (const cdnaChange of ['c.1A>G', 'c.2T>C']) {
      await addVariant(admin, { cdnaChange });
      site.clock.advance(1);
    }
    const { pageInfo } = await admin.call('geneVariants', { first: 1 }, PAGE);
    await addVariant(admin, { cdnaChange: 'c.3G>A' });

    expect(await names(admin, { after: pageInfo.endCursor })).toEqual(['c.1A>G']);
  });

  test('a damaged cursor, another order’s cursor or a bad size is the caller’s mistake', async () => {
    await addVariant(admin);
    const { endCursor } = (await admin.call('geneVariants', {}, PAGE)).pageInfo;
    const withKey = (key) =>
      Buffer.from(
        Buffer.from(endCursor, 'base64url')
          .toString()
          .replace(/[^|]*$/, key),
      ).toString('base64url');

    for (const args of [
      { after: 'nonsense' },
      { after: endCursor.slice(0, 30) },
      ...['', 'soon', '\0', '2026-13-45', '2026-01-01 Mars/Base'].map((key) => ({
        after: withKey(key),
      })),
      { after: endCursor, orderBy: { field: 'POSITION' } },
      { first: -1 },
      { first: 501 },
    ]) {
      await expect(site.visitor().call('geneVariants', args, PAGE)).rejects.toThrow(
        'BAD_USER_INPUT',
      );
    }
  });

  test('filters narrow the list, alone and together', async () => {
    await addVariant(admin, { cdnaChange: 'c.8_11del', mutationType: 'FRAMESHIFT', exonNumber: 1 });
    site.clock.advance(MINUTE);
    await addVariant(admin, {
      cdnaChange: 'c.8011A>G',
      pathogenicity: 'BENIGN',
      exonNumber: 2,
      rsId: 'rs77',
      tags: ['São Paulo'],
    });
    const find = (filter) => names(site.visitor(), { filter });

    expect(await find({ mutationType: ['FRAMESHIFT', 'DELINS'] })).toEqual(['c.8_11del']);
    expect(await find({ pathogenicity: ['BENIGN'] })).toEqual(['c.8011A>G']);
    expect(await find({ exonNumber: 1 })).toEqual(['c.8_11del']);
    expect(await find({ changedSince: site.clock.now() })).toEqual(['c.8011A>G']);
    expect(await find({ search: 'C.8_11' })).toEqual(['c.8_11del']);
    expect(await find({ search: 'sao  RS77' })).toEqual(['c.8011A>G']);
    expect(await find({ search: '%' })).toEqual([]);
    expect(await find({ exonNumber: 1, pathogenicity: ['BENIGN'] })).toEqual([]);
  });
});
