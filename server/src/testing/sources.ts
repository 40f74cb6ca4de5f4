// A stand-in for ClinVar, Europe PMC and ClinicalTrials.gov, on loopback. Its records are made up.
import { once } from 'node:events';
import { createServer } from 'node:http';

export const settingsFor = (origin) => ({
  CLINVAR_URL: `${origin}/eutils`,
  EUROPE_PMC_URL: `${origin}/pmc`,
  CLINICAL_TRIALS_URL: `${origin}/trials`,
});

export function clinVarSummary(uid, name, description = 'Pathogenic', changes = {}) {
  const { evaluated = '2026/01/15 00:00', spdi = '', genes = ['KCNV2'], ...rest } = changes;
  return {
    uid: String(uid),
    obj_type: 'single nucleotide variant',
    title: `NM_133497.4(KCNV2):${name}`,
    variation_set: [{ canonical_spdi: spdi, variation_xrefs: [] }],
    genes: genes.map((symbol) => ({ symbol })),
    germline_classification: {
      description,
      last_evaluated: description ? evaluated : '1/01/01 00:00',
      review_status: description && 'criteria provided, single submitter',
    },
    ...rest,
  };
}

export const pmcResult = (id, changes = {}) => ({
  ...{ id: String(id), source: 'MED', pmid: String(id), doi: `10.5555/test.${id}` },
  title: `A made-up paper on <i>KCNV2</i>, number ${id}.`,
  authorString: 'Tester A, Tester B.',
  journalInfo: { journal: { medlineAbbreviation: 'J Tests' } },
  firstPublicationDate: '2026-02-01',
  abstractText: '<h4>Aim</h4>To be read in a test.',
  ...changes,
});

export const registeredStudy = (nctId, overallStatus = 'RECRUITING', countries = ['Brazil']) => ({
  protocolSection: {
    identificationModule: { nctId, briefTitle: 'A made-up study of the tests' },
    statusModule: { overallStatus },
    designModule: { studyType: 'OBSERVATIONAL' },
    eligibilityModule: { minimumAge: '4 Years' },
    contactsLocationsModule: { locations: countries.map((country) => ({ country })) },
  },
});

export class StandInSources {
  constructor() {
    this.reset();
  }

  reset() {
    Object.assign(this, { variants: [], papers: [], studies: [], unsearchable: [], requests: [] });
    /** The most that one page holds, whatever is asked for. */
    this.pageSize = 100;
    /** Gets each request's last path segment, query and response. It answers by returning or writing. */
    this.override = () => undefined;
  }

  async start() {
    this.server = createServer((request, response) => {
      const { pathname, searchParams } = new URL(request.url, 'http://localhost');
      const [path, query] = [pathname.split('/').at(-1), Object.fromEntries(searchParams)];
      this.requests.push({ path, query, headers: request.headers, at: performance.now() });
      const reply = this.override(path, query, response) ?? this.replyTo(path, query);
      if (reply !== response)
        response.end(typeof reply === 'string' ? reply : JSON.stringify(reply));
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.settings = settingsFor(`http://127.0.0.1:${this.server.address().port}`);
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  replyTo(path, query) {
    const from = Number(query.retstart ?? query.pageToken ?? query.cursorMark?.slice(3)) || 0;
    const to = from + this.pageSize;
    if (path === 'esearch.fcgi') {
      const idlist = this.variants.slice(from, to).map(({ uid }) => uid);
      return { esearchresult: { count: String(this.variants.length), idlist } };
    }
    if (path === 'esummary.fcgi') {
      const uids = query.id.split(',');
      const summaries = this.variants.filter(({ uid }) => uids.includes(uid));
      return { result: { uids, ...Object.fromEntries(summaries.map((one) => [one.uid, one])) } };
    }
    if (path === 'search') {
      // As the real one does, it gives a cursor even after the last record.
      const result = this.papers.slice(from, to);
      return { hitCount: this.papers.length, nextCursorMark: `A+/${to}`, resultList: { result } };
    }
    const numbers = query['filter.ids']?.split(',');
    const isAsked = ({ protocolSection }) =>
      numbers.includes(protocolSection.identificationModule.nctId);
    const all = numbers ? [...this.studies, ...this.unsearchable].filter(isAsked) : this.studies;
    return {
      studies: all.slice(from, to),
      totalCount: from === 0 ? all.length : undefined,
      nextPageToken: to < all.length ? String(to) : undefined,
    };
  }
}
