import { existsSync, readFileSync } from 'node:fs';
import { packagePath } from '../../platform/paths';
import { clinVarSummary, pmcResult, registeredStudy } from '../../testing/sources';
import { createWatchingSite } from '../../testing/watching-site';

const { site, sources, check, proposals } = createWatchingSite({ NCBI_API_KEY: 'secret-key' });

const deletions = (count) =>
  Array.from({ length: count }, (_, n) =>
    clinVarSummary(n + 1, `c.${10 * n + 10}_${10 * n + 14}del`),
  );
const send = (response, status, body = '', headers = {}) =>
  response.writeHead(status, headers).end(body);

function stock() {
  sources.variants = deletions(3);
  sources.papers = [1, 2, 3].map((id) => pmcResult(id));
  sources.studies = [1, 2, 3].map((n) => registeredStudy(`NCT0000000${n}`));
}

describe.each(['CLINVAR', 'EUROPE_PMC', 'CLINICAL_TRIALS'])('%s', (name) => {
  beforeEach(stock);

  test('is read to its last page', async () => {
    sources.pageSize = 2;
    expect(await check(name)).toMatchObject({ hasFailed: false, seen: 3, proposed: 3 });
  });

  test.each([
    ['a server’s error', (response) => send(response, 503), 'HTTP 503', 3],
    [
      'a 400 in plain text',
      (response) => send(response, 400, 'Bad parameter', { 'content-type': 'text/plain' }),
      '400 Bad parameter',
      1,
    ],
    [
      'a redirect',
      (response) => send(response, 302, '', { location: '/elsewhere' }),
      'HTTP 302',
      1,
    ],
    ['a rate limit', (response) => send(response, 429), 'rate limit', 3],
    [
      'a wait of an hour',
      (response) => send(response, 429, '', { 'retry-after': '3600' }),
      'rate limit',
      1,
    ],
    ['a page of HTML', () => '<html><body>Down</body></html>', '(HTML)', 3],
    [
      'an ERROR element',
      () => '<eSearchResult><ERROR>Backend failed</ERROR></eSearchResult>',
      'Backend failed',
      3,
    ],
    ['half a reply', () => '{"studies": [', '(JSON)', 3],
    ['no body', () => '', 'empty', 3],
    ['an oversized reply', () => ' '.repeat(13 * 2 ** 20), 'too large', 1],
    ['a dropped connection', (response) => response.destroy(), 'could not be reached', 3],
  ])(
    '%s is named, tried a bounded number of times, and deletes nothing',
    async (_case, reply, cause, tries) => {
      await check(name);
      sources.requests = [];
      sources.override = (_path, _query, response) => reply(response);

      expect(await check(name)).toMatchObject({
        hasFailed: true,
        message: expect.stringContaining(cause),
      });
      expect(sources.requests).toHaveLength(tries);
      expect(await site.count('watch_proposals')).toBe(3);
    },
  );

  test.each(['null', '{}', '[]', '{"esearchresult": 1, "resultList": "", "studies": {}}'])(
    '%s is no success',
    async (body) => {
      sources.override = () => body;
      expect(await check(name)).toMatchObject({
        hasFailed: true,
        message: expect.stringContaining('not the data'),
      });
    },
  );

  test('a reply that never ends is given up', async () => {
    jest.replaceProperty(site.config.sources, 'timeout', 100);
    sources.override = (_path, _query, response) => (response.write('{'), response);
    expect((await check(name)).message).toContain('timed out');
  });

  test('an empty list is a failure once it has had records', async () => {
    sources.reset();
    expect(await check(name)).toMatchObject({
      hasFailed: false,
      message: expect.stringContaining('empty'),
    });
    stock();
    await check(name);
    sources.reset();
    expect(await check(name)).toMatchObject({
      hasFailed: true,
      message: expect.stringContaining('empty'),
    });
    expect(await site.count('watch_proposals')).toBe(3);
  });

  test('waits as long as it is asked to, and then goes on', async () => {
    sources.override = (_path, _query, response) =>
      sources.requests.length === 1 ? send(response, 429, '', { 'retry-after': '40' }) : undefined;
    expect(await check(name)).toMatchObject({ hasFailed: false, seen: 3 });
    expect(sources.requests[1].at - sources.requests[0].at).toBeGreaterThan(
      39 * site.config.sources.second,
    );
  });

  test('a failure on a later page proposes nothing from the first', async () => {
    sources.pageSize = 2;
    sources.override = (_path, _query, response) =>
      sources.requests.length > 1 ? send(response, 500) : undefined;
    expect(await check(name)).toMatchObject({ hasFailed: true, proposed: 0 });
    expect(await site.count('watch_proposals')).toBe(0);
  });
});

test.each([
  ['CLINVAR', { error: 'API rate limit exceeded' }, 'rate limit'],
  ['CLINVAR', { error: 'Too many UIDs for secret-key' }, 'Too many UIDs for …'],
  ['CLINVAR', { esearchresult: { ERROR: 'Invalid db' } }, 'Invalid db'],
  ['EUROPE_PMC', { errCode: 404, errMsg: 'Invalid page size' }, 'Invalid page size'],
])('%s’s error with status 200 is a failure: %j', async (name, body, cause) => {
  sources.override = () => body;
  expect(await check(name)).toMatchObject({
    hasFailed: true,
    message: expect.stringContaining(cause),
  });
});

test.each([
  ['CLINVAR', 'esummary.fcgi', { result: { uids: ['1'], 1: { uid: '1', error: 'no summary' } } }],
  ['EUROPE_PMC', 'search', { hitCount: 300, resultList: { result: [] } }],
  ['CLINICAL_TRIALS', 'studies', { totalCount: 3, studies: [] }],
])('%s fails a first check that lists records and gives none', async (name, spoiled, body) => {
  stock();
  sources.override = (path) => (path === spoiled ? JSON.stringify(body) : undefined);
  expect(await check(name)).toMatchObject({
    hasFailed: true,
    message: expect.stringContaining('where some were expected'),
  });
});

test('ClinVar is asked for 100 at most, for fewer when the reply is too large, and large changes are set aside', async () => {
  const large = (uid, changes) =>
    clinVarSummary(uid, '', 'Pathogenic', {
      title: 'GRCh38/hg38 9p24.3(chr9:1-9000000)x1',
      ...changes,
    });
  const allele = { canonical_spdi: 'NC_000009.12:2718077:C:A' };
  sources.variants = [
    ...deletions(120),
    large(901, { obj_type: 'copy number loss' }),
    large(902, { obj_type: 'Deletion', genes: ['JAK2', 'KCNV2'] }),
    large(903),
    clinVarSummary(904, 'c.[339C>A;427G>T]', 'Benign', { variation_set: [allele, allele] }),
    clinVarSummary(905, '', 'Pathogenic', {
      title: 'NM_014878.5(PUM3):c.*99G>T',
      genes: ['PUM3', 'KCNV2'],
      spdi: allele.canonical_spdi,
    }),
  ];
  sources.override = (_path, { id = '' }) =>
    id.split(',').includes('903')
      ? { eutilsresult: { ERROR: 'Input XML size is over the maximum' } }
      : undefined;

  expect(await check('CLINVAR')).toMatchObject({
    hasFailed: false,
    seen: 125,
    message: expect.stringContaining('haplotypes: 4'),
  });
  expect(Math.max(...sources.requests.map(({ query }) => query.id?.split(',').length ?? 0))).toBe(
    100,
  );
  expect(sources.requests[0].query).toMatchObject({
    term: 'KCNV2[gene]',
    tool: 'kcnv2-site',
    api_key: 'secret-key',
  });
  const admin = await site.signedInAs('ADMIN');
  expect(await proposals(admin, { search: 'c.339C>A' })).toMatchObject([
    { kind: 'NEW_VARIANT', category: 'PATHOGENIC' },
  ]);

  sources.override = (path) =>
    path === 'esummary.fcgi' ? { eutilsresult: { ERROR: 'Too large' } } : undefined;
  expect((await check('CLINVAR')).hasFailed).toBe(true);
});

test('the key goes to NCBI alone', async () => {
  stock();
  for (const name of ['EUROPE_PMC', 'CLINICAL_TRIALS']) await check(name);
  expect(JSON.stringify(sources.requests)).not.toContain('secret-key');
});

const FEEDS = packagePath('../shared/outside/feeds');
(existsSync(FEEDS) ? describe : describe.skip)('the recorded replies', () => {
  const recorded = (name) => readFileSync(`${FEEDS}/${name}.json`, 'utf8');

  test('of ClinVar, about another gene, are read and none is proposed', async () => {
    sources.override = (path) =>
      recorded(path === 'esearch.fcgi' ? 'clinvar/esearch_MED13' : 'clinvar/esummary_MED13_5');
    expect(await check('CLINVAR')).toMatchObject({
      seen: 5,
      proposed: 0,
      message: expect.stringContaining('listed 672'),
    });
    const notes = await proposals(await site.signedInAs('ADMIN'));
    expect(notes).toMatchObject(
      Array(5).fill({ kind: 'NOT_TAKEN', warning: expect.stringContaining('MED13') }),
    );

    sources.override = () => recorded('clinvar/eutils_rate_limit');
    expect((await check('CLINVAR')).message).toContain('rate limit');
  });

  test.each(['core_trimmed', 'lite_MLH1', 'lite_with_cursor', 'no_results'])(
    'of Europe PMC: %s',
    async (name) => {
      sources.override = () => recorded(`europepmc/${name}`);
      const { length } = JSON.parse(sources.override()).resultList.result;
      expect(await check('EUROPE_PMC')).toMatchObject({
        hasFailed: false,
        seen: length,
        proposed: length,
      });
      for (const { values, abstract } of await proposals(await site.signedInAs('ADMIN'))) {
        expect(values).toMatchObject({
          publishedDate: expect.stringMatching(/^\d{4}/),
          url: expect.stringMatching(/^https:/),
        });
        expect(`${values.title} ${abstract}`).not.toMatch(/<\/\w+>/);
      }
    },
  );

  test('of ClinicalTrials.gov', async () => {
    const pages = ['search_page1', 'search_page2'].map((name) => recorded(`ctgov/${name}`));
    sources.override = () =>
      pages.shift() ?? `{"studies": [${recorded('ctgov/study_with_locations')}]}`;
    expect(await check('CLINICAL_TRIALS')).toMatchObject({
      hasFailed: false,
      seen: 11,
      proposed: 11,
    });
    const [stopped] = await proposals(await site.signedInAs('ADMIN'), { search: 'Toca' });
    expect(stopped.changes).toContainEqual({
      field: 'countries',
      before: null,
      after: 'United States',
    });
  });
});
