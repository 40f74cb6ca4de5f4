import { DAY } from '../../platform/clock';
import { addFamily, addVariant, succeed, until } from '../../testing';
import { clinVarSummary, pmcResult, registeredStudy } from '../../testing/sources';
import { createWatchingSite } from '../../testing/watching-site';

const { site, sources, check, proposals, settle } = createWatchingSite();
let admin;
beforeEach(async () => (admin = await site.signedInAs('ADMIN')));

const FROM_2017 = {
  sourceType: 'ClinVar',
  pathogenicity: 'UNCERTAIN_SIGNIFICANCE',
  classifiedAsOf: '2017-04-04',
};
const library = async (scope = 'geneVariants') =>
  (
    await admin.call(
      scope,
      { orderBy: { field: 'POSITION' } },
      'nodes { cdnaChange pathogenicity classifiedAsOf }',
    )
  ).nodes.map((it) => Object.values(it).join(' '));
const trials = (language) =>
  site
    .visitor({ language })
    .call('trials', {}, 'nctId status countries minimumAge checkedOn summary');
const standing = () => admin.call('watchSources', {}, 'isChecking hasFailed succeededAt');
const idle = () => until(async () => (await standing()).every(({ isChecking }) => !isChecking));

test('is off until it is turned on, then runs weekly, and sends nothing of a member', async () => {
  const family = await addFamily(site, [{ firstVariant: 'c.427G>T' }]);
  const step = async () =>
    (await admin.call('launchChecklist', {}, 'step status')).find((it) => it.step === 'WATCH')
      .status;
  const searches = async () => {
    await site.runJob('watch the sources');
    await idle();
    return sources.requests.filter(({ path }) => path === 'esearch.fcgi').length;
  };
  expect([await searches(), await step()]).toEqual([0, 'MISSING']);

  await succeed(admin, 'watchSet', { isWeekly: true });
  expect([await searches(), await step()]).toEqual([1, 'DONE']);
  const [{ succeededAt }] = await standing();
  site.clock.advance(6 * DAY);
  admin = await site.logInAgain(admin);
  expect(await searches()).toBe(1);

  sources.override = () => '<html>';
  site.clock.advance(DAY);
  admin = await site.logInAgain(admin);
  expect([await searches(), await step()]).toEqual([4, 'FAILING']);
  expect((await standing())[0]).toMatchObject({ hasFailed: true, succeededAt });
  expect(await admin.call('adminTasks', {}, 'name count')).toContainEqual({
    name: 'watchFailing',
    count: 3,
  });
  expect(
    JSON.stringify(sources.requests.map(({ query, headers }) => [query, headers])),
  ).not.toMatch(new RegExp(`427G|${family.email}|${admin.email}`));
});

test('"Check now" works while it is off, and once', async () => {
  sources.papers = [pmcResult(1)];
  await succeed(admin, 'watchCheck');
  await idle();
  await site.runJob('watch the sources');
  expect(sources.requests.filter(({ path }) => path === 'esearch.fcgi')).toHaveLength(1);
  expect(await admin.call('adminTasks', {}, 'title page')).toContainEqual({
    title: 'New papers: 1 proposal',
    page: 'admin/watch?kind=NEW_PAPER',
  });
});

describe('variants', () => {
  beforeEach(async () => {
    await addVariant(admin, { cdnaChange: 'c.339C>A', ...FROM_2017 });
    await addVariant(admin, { cdnaChange: 'c.427G>T', ...FROM_2017 });
    await addVariant(admin, { cdnaChange: 'c.101del', ...FROM_2017, sourceType: 'VKGL' });
    sources.variants = [
      clinVarSummary(1, 'c.339C>A (p.Cys113Ter)', 'Pathogenic/Likely pathogenic'),
      clinVarSummary(2, 'c.427G>T', 'Uncertain significance'),
      clinVarSummary(3, 'c.101del'),
      clinVarSummary(4, 'c.6_9del'),
      clinVarSummary(5, 'c.150del', ''),
      clinVarSummary(6, 'c.339G>T'),
    ];
  });

  test('go by the import’s rules, and change nothing unasked', async () => {
    const before = await library('allGeneVariants');
    expect(await check('CLINVAR')).toMatchObject({ seen: 6, proposed: 3 });

    expect(
      (await proposals(admin))
        .map(({ kind, title, category }) => `${kind} ${title} ${category}`)
        .sort(),
    ).toEqual([
      'CLASS_CHANGE c.339C>A LIKELY_PATHOGENIC',
      'NEW_VARIANT c.150del NOT_CLASSIFIED',
      'NEW_VARIANT c.8_11del PATHOGENIC',
      'NOT_TAKEN c.101del PATHOGENIC',
      'NOT_TAKEN c.339G>T PATHOGENIC',
      'SAME_CLASS c.427G>T UNCERTAIN_SIGNIFICANCE',
    ]);
    expect(await library('allGeneVariants')).toEqual(before);
    expect(await check('CLINVAR')).toMatchObject({ proposed: 0 });
    expect(await proposals(admin)).toHaveLength(6);
  });

  test('are filtered and accepted together, as drafts unless she says', async () => {
    await check('CLINVAR');
    await settle(
      admin,
      'Accept',
      { kind: 'NEW_VARIANT', category: 'PATHOGENIC' },
      { publish: true },
    );
    await settle(admin, 'Accept');

    expect(await library()).toEqual([
      'c.8_11del PATHOGENIC 2026-01-15',
      'c.101del UNCERTAIN_SIGNIFICANCE 2017-04-04',
      'c.339C>A LIKELY_PATHOGENIC 2026-01-15',
      'c.427G>T UNCERTAIN_SIGNIFICANCE 2026-01-15',
    ]);
    expect(await library('allGeneVariants')).toHaveLength(5);
    await check('CLINVAR');
    expect(await proposals(admin)).toEqual([]);
  });

  test('stay dismissed through a new date, and come again with a new class', async () => {
    await check('CLINVAR');
    await settle(admin, 'Dismiss');
    sources.variants[0].germline_classification.last_evaluated = '2026/02/01 00:00';
    await check('CLINVAR');
    expect(await proposals(admin)).toEqual([]);

    sources.variants[0].germline_classification.description = 'Benign';
    expect(await check('CLINVAR')).toMatchObject({ proposed: 1 });
  });

  test('one that the source has since changed cannot be accepted as she saw it', async () => {
    await check('CLINVAR');
    const ids = await admin.call('watchProposalIds', { kind: 'CLASS_CHANGE' });
    sources.variants = [clinVarSummary(1, 'c.339C>A', 'Benign')];
    await check('CLINVAR');

    expect(await admin.problems('watchProposalsAccept', { ids })).toEqual(['NOT_FOUND']);
    expect(await proposals(admin, { kind: 'CLASS_CHANGE' })).toMatchObject([
      { category: 'BENIGN' },
    ]);
    // Of the others it said nothing this time.
    expect(await proposals(admin, { kind: 'NEW_VARIANT' })).toHaveLength(2);
  });

  test('one that her own edit has overtaken is refused, not turned into something else', async () => {
    await check('CLINVAR');
    const ids = await admin.call('watchProposalIds', { kind: 'NEW_VARIANT' });
    await addVariant(admin, { cdnaChange: 'c.8_11del', published: false });
    expect(await admin.problems('watchProposalsAccept', { ids, publish: true })).toEqual([
      'PROPOSAL_OUTDATED',
    ]);
  });

  test('a class that ClinVar has taken back is noted, and a doubtful row is not accepted unseen', async () => {
    sources.variants = [
      clinVarSummary(1, 'c.339C>A', ''),
      clinVarSummary(2, 'c.150del', 'Pathogenic; a new word'),
    ];
    await check('CLINVAR');
    expect(await proposals(admin, { kind: 'NOT_TAKEN' })).toMatchObject([{ title: 'c.339C>A' }]);
    expect(await admin.call('watchProposalIds', { kind: 'NEW_VARIANT' })).toEqual([]);
    expect(await admin.call('watchProposalIds', { category: 'DOUBTFUL' })).toHaveLength(1);
  });

  test('two records of one variant make one proposal, with their classes together', async () => {
    sources.variants = [clinVarSummary(1, 'c.6_9del', 'Benign'), clinVarSummary(2, 'c.8_11del')];
    await check('CLINVAR');
    expect(await proposals(admin)).toMatchObject([{ title: 'c.8_11del', category: 'CONFLICTING' }]);
  });
});

test('a thousand variants are proposed, and accepted at once', async () => {
  sources.pageSize = 10_000;
  sources.variants = Array.from({ length: 1000 }, (_, n) =>
    clinVarSummary(n + 1, `c.${n + 300}_${n + 301}delinsNNN`.replace('NNN', 'ACGTACGTAC')),
  );
  const { seen, proposed } = await check('CLINVAR');
  await settle(admin, 'Accept', { kind: 'NEW_VARIANT' }, { publish: true });
  expect(seen).toBe(1000);
  expect(proposed).toBeGreaterThan(950);
  expect((await admin.call('geneVariants', {}, 'totalCount')).totalCount).toBe(proposed);
}, 60_000);

describe('papers', () => {
  const addPaper = (values) =>
    succeed(admin, 'contentEntryCreate', {
      kind: 'ARTICLE',
      input: { ...values, summary: 'In plain words.', published: true },
    });

  test('come as text, and reach the site only with a summary', async () => {
    sources.papers = [
      pmcResult(1, { title: '&lt;i&gt;KCNV2&lt;/i&gt; <script>x</script>\u0000 in mice.' }),
      { id: 'PPR9', source: 'PPR', title: 'A panel of genes', pubYear: '2025' },
      pmcResult(1, { source: 'PMC', id: 'PMC1', pmid: undefined }),
    ];
    expect(await check('EUROPE_PMC')).toMatchObject({ seen: 3, proposed: 2 });
    const [paper, preprint] = await proposals(admin);
    expect(paper).toMatchObject({
      title: 'KCNV2 <script>x</script> in mice',
      category: 'ABOUT',
      abstract: 'Aim To be read in a test.',
    });
    expect(preprint).toMatchObject({
      category: 'MENTION',
      values: { journal: 'Preprint', url: 'https://europepmc.org/article/PPR/PPR9' },
    });

    expect(await admin.problems('watchProposalsAccept', { ids: [paper.id] })).toEqual([
      'SUMMARY_NEEDED',
    ]);
    await addPaper(paper.values);
    expect((await proposals(admin))[0]).toMatchObject({
      values: null,
      warning: expect.stringContaining('already'),
    });
    await succeed(admin, 'watchProposalsAccept', { ids: [paper.id] });
    expect(await site.visitor().call('papers', {}, 'pmid summary')).toEqual([
      { pmid: '1', summary: 'In plain words.' },
    ]);
  });

  test('one that was dismissed, or still waits, is the same paper once it has a DOI', async () => {
    sources.papers = [pmcResult(1, { doi: undefined })];
    await check('EUROPE_PMC');
    await settle(admin, 'Dismiss');
    sources.papers.push(pmcResult(2, { doi: undefined }));
    await check('EUROPE_PMC');

    sources.papers = [pmcResult(1), pmcResult(2)];

    expect(await check('EUROPE_PMC')).toMatchObject({ proposed: 0 });
    expect(await proposals(admin)).toMatchObject([{ values: { doi: '10.5555/test.2' } }]);
  });

  test('one that was typed by hand is known by its DOI, and she hears of its retraction', async () => {
    await addPaper({
      title: 'Typed',
      authors: 'A',
      publishedDate: '2026',
      url: 'https://example.org/',
      doi: 'https://doi.org/10.5555/TEST.7',
    });
    sources.papers = [pmcResult(7)];
    expect(await check('EUROPE_PMC')).toMatchObject({ proposed: 0 });
    sources.papers = [pmcResult(7, { pubTypeList: { pubType: ['Retracted Publication'] } })];
    await check('EUROPE_PMC');
    expect(await proposals(admin)).toMatchObject([
      { kind: 'NOT_TAKEN', warning: expect.stringContaining('retracted') },
    ]);
  });

  test.each([
    '7',
    'PMID: 7',
    'https://pubmed.ncbi.nlm.nih.gov/7/',
    'doi:10.5555/TEST.7',
    'https://doi.org/10.5555/test.7.',
  ])('%s fills one in', async (pmidOrDoi) => {
    sources.papers = [pmcResult(6), pmcResult(7)];
    const { values } = await succeed(admin, 'paperLookUp', { pmidOrDoi }, 'values');
    expect(values).toMatchObject({
      title: 'A made-up paper on KCNV2, number 7',
      journal: 'J Tests',
      publishedDate: '2026-02-01',
    });
  });

  test('a look-up says why it found nothing', async () => {
    const ask = (pmidOrDoi) => admin.problems('paperLookUp', { pmidOrDoi });
    expect([await ask('cancer OR 1'), await ask('8')]).toEqual([
      ['INVALID_PAPER_NUMBER'],
      ['NOT_AT_SOURCE'],
    ]);
    sources.override = () => '<html>';
    expect(await ask('8')).toEqual(['SOURCE_FAILED']);
  });
});

test('a trial is listed when she says, dated by each check that finds it the same, and changed when she says', async () => {
  const searchedAt = () => site.visitor().call('trialsSearchedAt');
  sources.studies = [
    registeredStudy('NCT00000001', 'RECRUITING', ['Russian Federation', 'Brazil', 'Brazil']),
  ];
  await check('CLINICAL_TRIALS');
  expect([await trials(), await searchedAt()]).toEqual([[], null]);

  await settle(admin, 'Accept', {}, { publish: true });
  expect(await trials('ru')).toMatchObject([
    { status: 'RECRUITING', countries: ['Бразилия', 'Россия'], minimumAge: '4 года' },
  ]);
  expect(await searchedAt()).not.toBeNull();
  const [{ id }] = await admin.call('contentEntries', { kind: 'TRIAL' }, 'id');
  await succeed(admin, 'contentEntryUpdate', { id, input: { summary: 'Ours.' } });

  site.clock.advance(DAY);
  const checkedOn = site.clock.now().toISOString().slice(0, 10);
  expect(await check('CLINICAL_TRIALS')).toMatchObject({ proposed: 0 });
  site.clock.advance(DAY);
  // The search no longer finds it, so it is asked for by its number.
  [sources.studies, sources.unsearchable] = [[], [registeredStudy('NCT00000001', 'TERMINATED')]];
  expect(await check('CLINICAL_TRIALS')).toMatchObject({ proposed: 1 });
  expect(await trials()).toMatchObject([{ status: 'RECRUITING', checkedOn }]);

  await settle(await site.logInAgain(admin), 'Accept');
  expect(await trials()).toMatchObject([
    { status: 'TERMINATED', countries: ['Brazil'], summary: 'Ours.' },
  ]);
});
