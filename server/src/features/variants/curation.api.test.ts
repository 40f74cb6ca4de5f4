import { encode } from 'iconv-lite';
import { addVariant, createTestApp, succeed } from '../../testing';
import { starterGene } from '../../testing/genes';
import { workbook } from '../../testing/workbook';
import { GeneReferences } from './gene-references';

const site = createTestApp();
let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

const read = (id, fields) => admin.call('geneVariant', { id }, fields);

async function send(content, query = '') {
  const body = new FormData();
  body.append('file', new Blob([content]), 'список.csv');
  return (await admin.fetch(`/api/variants/import${query}`, { method: 'POST', body })).json();
}

async function importFile(content) {
  return send(content, `?apply=${(await send(content)).fingerprint}`);
}

const actions = ({ rows }) => rows.map(({ action }) => action);

async function history(id) {
  const fields = 'nodes { origin authorEmail fileName changes { field before after } }';
  return (await admin.call('geneVariantRevisions', { id }, fields)).nodes;
}

test('a preview shows the text as it was read, and names the sheets that were not', async () => {
  const line = 'c.339C>A;Семья из Казани';
  expect((await send(encode(`cdna;notes\r\n${line}`, 'windows-1251'))).sample).toEqual([
    { line: 2, text: line },
  ]);

  const sheets = { Old: [['cdna'], ['c.427G>T']], New: [['cdna'], ['c.339C>A']] };
  expect(await send(workbook(sheets, { hidden: ['Old'] }))).toMatchObject({
    rows: [{ cdnaChange: 'c.339C>A' }],
    skippedSheets: ['Old'],
  });
});

describe('names', () => {
  test.each([
    ['с.6_9 del', 'c.8_11del', 'с.6_9 del'],
    ['c.339C>A', 'c.339C>A', null],
    ['c.339G>A', 'c.339G>A', null],
    ['whole gene', 'whole gene', null],
    ['делеция экзонов 1–2', 'exons 1-2 deletion', 'делеция экзонов 1–2'],
    ['no deletion of exon 2', 'no deletion of exon 2', null],
  ])('%s is stored as %s', async (typed, cdnaChange, nameAsPublished) => {
    const id = await addVariant(admin, { cdnaChange: typed });
    expect(await read(id, 'cdnaChange nameAsPublished')).toEqual({ cdnaChange, nameAsPublished });
  });

  test('the check derives fields, and warns of bases, proteins and duplicates', async () => {
    const id = await addVariant(admin, { cdnaChange: 'c.8_11del', published: false });
    const check = (input) =>
      admin.call(
        'geneVariantCheck',
        { input },
        'warnings duplicates { id } derived { mutationType genomicPosition }',
      );

    expect(await check({ cdnaChange: 'c.6_9del', proteinChange: 'K3fs' })).toEqual({
      warnings: [],
      duplicates: [{ id }],
      derived: { mutationType: 'FRAMESHIFT', genomicPosition: 'NC_000009.12:g.2717747_2717750' },
    });
    expect((await check({ cdnaChange: 'c.6_9del', id })).duplicates).toEqual([]);
    expect((await check({ cdnaChange: 'c.339G>A' })).warnings.join()).toContain('but it has C');
    expect(
      (await check({ cdnaChange: 'c.339C>A', proteinChange: 'C113R' })).warnings.join(),
    ).toContain('leads to p.(Cys113Ter)');
  });

  test('history says who changed what, and outlives her account', async () => {
    const id = await addVariant(admin);
    const other = await site.signedInAs('ADMIN');
    await succeed(other, 'geneVariantUpdate', { id, input: { pathogenicity: 'BENIGN' } });

    const changes = [{ field: 'pathogenicity', before: 'PATHOGENIC', after: 'BENIGN' }];
    expect(await history(id)).toMatchObject([
      { authorEmail: other.email, changes },
      { authorEmail: admin.email },
    ]);
    await site.sql('DELETE FROM accounts WHERE id = $1', other.id);
    expect((await history(id))[0]).toMatchObject({ authorEmail: null, changes });
  });
});

describe('import', () => {
  const TABLE = 'cdna_change,published,notes\nc.6_9del,true,Ask Ana\nc.339G>A,,';
  const CLINVAR = { sourceType: 'ClinVar', classifiedAsOf: '2020-05' };
  const clinVar = (date) =>
    `Name\tGene(s)\tGermline classification\tGermline date last evaluated\nNM_133497.4(KCNV2):c.339C>A\tKCNV2\tBenign\t${date}`;
  const own = (date) => `cdna_change,pathogenicity,classified_as_of\nc.339C>A,benign,${date}`;

  test('a class is never put in the mouth of a source that said otherwise', async () => {
    const classed = { pathogenicity: 'PATHOGENIC', clinicalSignificance: 'Pathogenic' };
    const id = await addVariant(admin, { cdnaChange: 'c.339C>A', ...CLINVAR, ...classed });
    const change = (input) => admin.problems('geneVariantUpdate', { id, input });
    const rows = [
      'cdna_change,pathogenicity,clinical_significance,source_type,classified_as_of\nc.339C>A,benign,Pathogenic,ClinVar,2020-05',
      'cdna_change,pathogenicity,classified_as_of\nc.339C>A,pathogenic,2024',
      'cdna_change,pathogenicity\nc.339C>A,not_classified',
    ];

    for (const table of rows) {
      expect((await send(table)).rows).toMatchObject([
        { action: 'unchanged', needsAttention: true },
      ]);
    }
    for (const words of [{}, { clinicalSignificance: null }, { clinicalSignificance: ' ' }]) {
      expect(await change({ pathogenicity: 'BENIGN', ...words })).toEqual([
        'clinicalSignificance: WORDING_OF_OLD_CLASS',
      ]);
    }
    expect(
      await change({ pathogenicity: 'BENIGN', clinicalSignificance: 'Benign', sourceType: 'Lab' }),
    ).toEqual([]);
  });

  test.each([
    ['with no words', {}, {}, null],
    [
      'with new words',
      { clinicalSignificance: 'Pathogenic' },
      { clinicalSignificance: 'Benign' },
      null,
    ],
    ['with a date', {}, { classifiedAsOf: '2026-02' }, '2026-02'],
    ['with a day when it was seen', {}, { classSeenOn: '2026-02' }, null],
    ['to agree with the words', { clinicalSignificance: 'Benign' }, {}, '2017'],
  ])(
    'a class that is changed %s has only a date that is its own',
    async (_how, old, edit, date) => {
      const id = await addVariant(admin, {
        pathogenicity: 'PATHOGENIC',
        classifiedAsOf: '2017',
        ...old,
      });
      await site.sql(`UPDATE gene_variants SET class_seen_on = '2018'`);

      await succeed(admin, 'geneVariantUpdate', {
        id,
        input: { pathogenicity: 'BENIGN', ...edit },
      });

      expect(await admin.call('geneVariant', { id }, 'classifiedAsOf classSeenOn')).toEqual({
        classifiedAsOf: date,
        classSeenOn: date === '2017' ? '2018' : (edit.classSeenOn ?? null),
      });
    },
  );

  test.each([
    [
      'a type that its name belies',
      'cdna_change,mutation_type\nc.427G>T,synonymous',
      /Mutation Type/,
    ],
    ['an exon that its name belies', 'cdna_change,exon_number\nc.427G>T,7', /Exon Number/],
    [
      'a wording of another class',
      'cdna_change,pathogenicity,clinical_significance\nc.427G>T,pathogenic,Benign',
      /wording/,
    ],
    [
      'a later row that disagrees',
      'cdna_change,pathogenicity\nc.427G>T,benign\nc.427G>T,pathogenic',
      /line 3/,
    ],
    ['the id of another variant', 'id,cdna_change\nID,c.427G>T', /c\.339C>A/],
  ])('a new row with %s is flagged', async (_case, table, reason) => {
    const id = await addVariant(admin, { cdnaChange: 'c.339C>A' });

    const [row] = (await send(table.replace('ID', id))).rows;

    expect(row).toMatchObject({ needsAttention: true, message: expect.stringMatching(reason) });
  });

  test('a preview saves nothing, an import makes unclassified drafts, and a second changes nothing', async () => {
    expect(actions(await send(TABLE))).toEqual(['create', 'reject']);
    expect(await site.count('gene_variants')).toBe(0);

    await importFile(TABLE);
    expect(actions(await importFile(TABLE))).toEqual(['unchanged', 'reject']);

    const { nodes } = await admin.call(
      'allGeneVariants',
      {},
      'nodes { id version published pathogenicity mutationType nameAsPublished }',
    );
    expect(nodes).toMatchObject([
      {
        version: 1,
        published: false,
        pathogenicity: 'NOT_CLASSIFIED',
        mutationType: 'FRAMESHIFT',
        nameAsPublished: 'c.6_9del',
      },
    ]);
    expect(await history(nodes[0].id)).toMatchObject([
      { origin: 'IMPORT', fileName: 'список.csv', authorEmail: admin.email },
    ]);
  });

  test('a failure saves no row', async () => {
    await site.breakTable('revisions');
    expect((await importFile(TABLE)).errors).toHaveLength(1);
    expect(await site.count('gene_variants')).toBe(0);
  });

  test('a preview that no longer holds is not applied', async () => {
    const { fingerprint } = await send(TABLE);
    const id = await addVariant(admin, { cdnaChange: 'c.8_11del' });

    expect(await send(TABLE, `?apply=${fingerprint}`)).toMatchObject({ applied: false });
    expect(await read(id, 'notes')).toEqual({ notes: null });
  });

  test('a file that is too large or unusable is refused with its cause', async () => {
    expect((await send(Buffer.alloc(10.5 * 1_048_576))).userErrors).toMatchObject([
      { code: 'FILE_TOO_LARGE', limit: 10 },
    ]);
    expect((await send('')).userErrors).toMatchObject([{ code: 'FILE_EMPTY' }]);
    expect((await send('a,b')).userErrors[0].message).toContain('no header row');
  });

  test.each([
    ['newer ClinVar replaces ClinVar', CLINVAR, clinVar('Jan 5, 2021'), 'BENIGN'],
    ['older ClinVar does not', CLINVAR, clinVar('Jan 5, 2019'), 'PATHOGENIC'],
    ['nor does one of the same month', CLINVAR, clinVar('May 5, 2020'), 'PATHOGENIC'],
    ['nor an undated one', CLINVAR, clinVar(''), 'PATHOGENIC'],
    [
      'ClinVar leaves a curator’s class',
      { classifiedAsOf: '2020' },
      clinVar('Jan 5, 2021'),
      'PATHOGENIC',
    ],
    [
      'ClinVar fills in a missing class',
      { pathogenicity: 'NOT_CLASSIFIED' },
      clinVar(''),
      'BENIGN',
    ],
    ['her newer table replaces ClinVar', CLINVAR, own('2021'), 'BENIGN'],
    ['her undated table does not', CLINVAR, own(''), 'PATHOGENIC'],
  ])('%s, and says so', async (_, record, file, pathogenicity) => {
    const id = await addVariant(admin, record);

    expect((await importFile(file)).rows).toMatchObject([{ needsAttention: true }]);

    expect(await read(id, 'pathogenicity published')).toEqual({ pathogenicity, published: true });
    expect(actions(await send(file))).toEqual(['unchanged']);
  });

  describe('a class that was seen on one day, and one evaluated on another', () => {
    const vcf = (date, wording = 'Uncertain_significance') =>
      `##fileformat=VCFv4.2\n##fileDate=${date}\n9\t2718078\t.\tC\tA\t.\t.\tCLNSIG=${wording}`;
    const stored = async () =>
      (
        await admin.call(
          'allGeneVariants',
          {},
          'nodes { pathogenicity classifiedAsOf classSeenOn }',
        )
      ).nodes[0];
    const SEEN = {
      pathogenicity: 'UNCERTAIN_SIGNIFICANCE',
      classifiedAsOf: null,
      classSeenOn: '2025-11-01',
    };
    beforeEach(() => importFile(vcf('2025-11-01')));

    test('a reclassification that was reported late is taken, and the old file cannot undo it', async () => {
      expect(await stored()).toEqual(SEEN);
      expect((await importFile(clinVar('Sep 5, 2025'))).rows).toMatchObject([
        { action: 'update', needsAttention: true },
      ]);
      expect(actions(await importFile(vcf('2025-11-01')))).toEqual(['unchanged']);
      expect(await stored()).toEqual({
        pathogenicity: 'BENIGN',
        classifiedAsOf: '2025-09-05',
        classSeenOn: null,
      });
    });

    test.each([
      ['an evaluation from years before', clinVar('Sep 5, 2019')],
      ['an earlier file', vcf('2025-10-01', 'Benign')],
    ])('%s is not', async (_, file) => {
      expect((await importFile(file)).rows).toMatchObject([{ needsAttention: true }]);
      expect(await stored()).toEqual(SEEN);
    });

    test('a later file is', async () => {
      await importFile(vcf('2025-12-01', 'Benign'));
      expect(await stored()).toEqual({
        ...SEEN,
        pathogenicity: 'BENIGN',
        classSeenOn: '2025-12-01',
      });
    });
  });

  test('a new class does not keep the old one’s source and wording', async () => {
    const id = await addVariant(admin, {
      ...CLINVAR,
      sourceReference: 'VCV1',
      clinicalSignificance: 'Pathogenic',
    });
    await importFile(own('2021'));
    expect(await read(id, 'sourceType sourceReference clinicalSignificance')).toEqual({
      sourceType: 'Imported table',
      sourceReference: null,
      clinicalSignificance: null,
    });
  });

  test('gnomAD adds a frequency and never a class', async () => {
    const id = await addVariant(admin, { pathogenicity: 'NOT_CLASSIFIED' });
    const { rows } = await importFile(
      'Chromosome,Position,Reference,Alternate,ClinVar Germline Classification,Allele Number,Allele Frequency\n' +
        '9,2718078,C,A,Pathogenic,1612000,6.2e-7\n9,2717744,TCAAA,T,Pathogenic,1612000,0.1',
    );

    expect(await read(id, 'pathogenicity alleleFrequency sourceType')).toEqual({
      pathogenicity: 'NOT_CLASSIFIED',
      alleleFrequency: 6.2e-7,
      sourceType: 'Clinic',
    });
    expect(rows[1]).toMatchObject({
      cdnaChange: 'c.8_11del',
      pathogenicity: 'NOT_CLASSIFIED',
      alleleFrequency: 0.1,
    });
  });
});

describe('downloads', () => {
  const download = async (ending) =>
    Buffer.from(await (await site.visitor().fetch(`/downloads/variants.${ending}`)).arrayBuffer());
  const AWKWARD = {
    sourceType: '=HYPERLINK("x")',
    sourceReference: "'@a",
    sourceDescription: '- Семья; "São Paulo", 5%\nline two',
    pathogenicity: 'LIKELY_BENIGN',
    classifiedAsOf: '2024-12',
    alleleFrequency: 1.23456789e-7,
    numberOfPatients: 3,
    tags: ['+a', 'b c'],
  };

  test.each(['csv', 'csv?separator=semicolon', 'json', 'vcf'])(
    '%s holds nothing private, and imports back unchanged',
    async (ending) => {
      await addVariant(admin, { ...AWKWARD, notes: 'Ivanov' });
      await addVariant(admin, { cdnaChange: 'c.80G>A', sourceType: 'Ivanov', published: false });
      const file = await download(ending);
      expect(String(file)).not.toContain('Ivanov');
      expect((await send(file)).rows).toMatchObject([
        { action: 'unchanged', needsAttention: false },
      ]);

      await site.sql('DELETE FROM gene_variants');
      await importFile(file);
      expect(
        (await admin.call('allGeneVariants', {}, `nodes { ${Object.keys(AWKWARD)} }`)).nodes,
      ).toEqual([AWKWARD]);
    },
  );

  test('the starter library, a duplicate and an unreadable name import back unchanged', async () => {
    await site.app.loadStarterContent();
    for (const cdnaChange of ['c.339C>A', 'whole gene']) await addVariant(admin, { cdnaChange });

    expect(actions(await send(await download('csv')))).toEqual(
      Array((await site.sql('SELECT FROM gene_variants WHERE published')).length).fill('unchanged'),
    );
    expect(String(await download('vcf'))).toMatch(
      /WithoutVcfForm=1\n[^]*\n9\t2717744\trs786205121\tTCAAA\tT\t/,
    );
  });

  test('the CSV has a BOM, and no cell starts a formula', async () => {
    await addVariant(admin, AWKWARD);
    const text = String(await download('csv'));
    expect(text).toMatch(/^\ufeffcdna_change,/);
    expect(text).not.toMatch(/,"?[=+@-]/);
  });

  test('an edited download is applied, unless the record was edited since', async () => {
    const id = await addVariant(admin, { domainAffected: 'Old' });
    const file = String(await download('csv'));
    site.clock.advance(1);

    expect(actions(await importFile(file.replace('Old', 'New')))).toEqual(['update']);
    expect((await importFile(file)).rows[0].message).toContain('edited after');
    expect(await read(id, 'domainAffected')).toEqual({ domainAffected: 'New' });
  });
});

describe('the reference', () => {
  /** Our own sequence, with every unknown base made an A. */
  function record(gene = 'KCNV2') {
    const { sequence, cdsStart, cdsEnd, exonLengths } = starterGene;
    const bases = `${sequence.slice(0, cdsEnd - 2).replace(/[^ACGT]/g, 'A')}AG${'A'.repeat(sequence.length - cdsEnd)}`;
    return `LOCUS       NM_133497               ${bases.length} bp    mRNA    linear   PRI 01-JAN-2024
VERSION     NM_133497.5
FEATURES             Location/Qualifiers
     exon            1..${exonLengths[0]}
     CDS             ${cdsStart}..${cdsEnd}
                     /gene="${gene}"
     exon            ${exonLengths[0] + 1}..${bases.length}
ORIGIN
        1 ${bases}
//`;
  }
  const transcript = async () => (await site.visitor().call('gene', {}, 'transcript')).transcript;

  test('a loaded record is used on every instance, renames what it shifts, and can be taken back', async () => {
    const elsewhere = new GeneReferences();
    const builtIn = await elsewhere.current(site.app.db);
    const id = await addVariant(admin, { cdnaChange: 'c.*10del' });
    await addVariant(admin, { cdnaChange: 'c.-6C>T' });

    const trial = await succeed(
      admin,
      'geneReferenceLoad',
      { genBank: record(), dryRun: true },
      'effect { renamedCount misfits }',
    );
    expect(trial.effect).toEqual({ renamedCount: 1, misfits: ['c.-6C>T'] });
    expect(await transcript()).toBe('NM_133497.4');

    await succeed(admin, 'geneReferenceLoad', { genBank: record() });
    expect(await transcript()).toBe('NM_133497.5');
    const loaded = await elsewhere.current(site.app.db);
    expect(loaded.transcript).toBe('NM_133497.5');
    expect(await elsewhere.current(site.app.db)).toBe(loaded);
    expect(await read(id, 'nameAsPublished')).toEqual({ nameAsPublished: 'c.*10del' });
    expect((await history(id))[0].origin).toBe('REFERENCE');

    await succeed(admin, 'geneReferenceReset');
    expect(await elsewhere.current(site.app.db)).toBe(builtIn);
  });

  test('a field that followed from a shifted name moves with it, and comes back on undoing', async () => {
    const derived = async (cdnaChange) =>
      (
        await admin.call(
          'geneVariantCheck',
          { input: { cdnaChange } },
          'derived { genomicPosition }',
        )
      ).derived;
    const before = await derived('c.*10del');
    const id = await addVariant(admin, { cdnaChange: 'c.*10del', ...before });
    const chosen = await addVariant(admin, { cdnaChange: 'c.*11del', genomicPosition: 'Hers' });

    await succeed(admin, 'geneReferenceLoad', { genBank: record() });

    const { cdnaChange, ...after } = await read(id, 'cdnaChange genomicPosition');
    expect(after).toEqual(await derived(cdnaChange));
    expect(after).not.toEqual(before);
    expect(await read(chosen, 'genomicPosition')).toEqual({ genomicPosition: 'Hers' });
    const { lastChangeId } = await admin.call('geneReference', {}, 'lastChangeId');
    await succeed(admin, 'geneReferenceUndo', { changeId: lastChangeId });
    expect(await read(id, 'genomicPosition')).toEqual(before);
  });

  test('changes are undone one by one, each once, with the names that they replaced', async () => {
    const id = await addVariant(admin, { cdnaChange: 'c.*10del' });
    const names = () => read(id, 'cdnaChange nameAsPublished transcriptReference');
    const before = await names();
    const lastChange = async () => {
      site.clock.advance(1);
      return { changeId: (await admin.call('geneReference', {}, 'lastChangeId')).lastChangeId };
    };
    await succeed(admin, 'geneReferenceLoad', { genBank: record() });
    const load = await lastChange();
    await succeed(admin, 'geneReferenceReset');
    const reset = await lastChange();

    await succeed(admin, 'geneReferenceUndo', reset);
    expect(await admin.problems('geneReferenceUndo', reset)).toEqual(['NOT_FOUND']);
    expect(await transcript()).toBe('NM_133497.5');
    expect(await names()).not.toEqual(before);

    await succeed(admin, 'geneReferenceUndo', load);
    expect(await transcript()).toBe('NM_133497.4');
    expect(await names()).toEqual(before);
    expect(await lastChange()).toEqual({ changeId: null });
  });

  test('another gene’s record is refused', async () => {
    const { userErrors } = await admin.call('geneReferenceLoad', { genBank: record('ABCA4') });
    expect(userErrors[0].message).toBe('This record is for ABCA4, not for KCNV2.');
    expect(await transcript()).toBe('NM_133497.4');
  });
});
