import type { Config } from '../../../platform/config/config';
import { PREPRINT } from '../../../shared/research';
import type { FactsOf } from '../../../shared/validation/content';
import { isPartialDate, LONG_TEXT } from '../../../shared/validation/fields';
import { MAX_TITLE } from '../../../shared/validation/trial';
import { urlOfReference } from '../../../shared/variant-sources';
import { Json, type Harvest } from './json';
import { shortfall, SourceClient, SourceFailure } from './source-client';

const MOST_RECORDS = 10_000;
const ENTITIES: Record<string, string> = { amp: '&', apos: "'", gt: '>', lt: '<', quot: '"' };

export interface Paper {
  /** Its source and its id there. It may have neither a PMID nor a DOI. */
  key: string;
  facts: Omit<FactsOf<'ARTICLE'>, 'isFeatured'>;
  abstract: string;
  isRetracted: boolean;
}

/** Titles and abstracts come with their formatting. Any other markup is left to be shown as text. */
const withoutFormatting = (html: string): string =>
  html
    .replace(/&(amp|apos|gt|lt|quot);/g, (_entity, name: string) => ENTITIES[name]!)
    .replace(/<\/?(?:[biu]|em|italic|strong|su[bp])>/gi, '')
    .replace(/(?: ?<\/?(?:h\d|p|br|title)\/?> ?)+/gi, ' ')
    .trim();

function paperOf(result: Json): Paper {
  const [source, id, pmid, doi] = ['source', 'id', 'pmid', 'doi'].map((field) =>
    result.at(field).text(),
  );
  const journal = result.at('journalInfo', 'journal');
  const journalName =
    journal.at('medlineAbbreviation').text() ||
    journal.at('title').text() ||
    result.at('journalTitle').text();
  const server = result.at('bookOrReportDetails', 'publisher').text(100);
  const dates = [result.at('firstPublicationDate').text(), result.at('pubYear').text()];
  const types = [...result.at('pubTypeList', 'pubType').items, result.at('pubType')];
  return {
    key: `${source}:${id}`,
    abstract: withoutFormatting(result.at('abstractText').text(LONG_TEXT)),
    isRetracted: types.some((type) => /retracted/i.test(type.text())),
    facts: {
      title: withoutFormatting(result.at('title').text(MAX_TITLE)).replace(/\.$/, ''),
      authors: result.at('authorString').text(2000).replace(/\.$/, ''),
      journal:
        source === 'PPR' ? [PREPRINT, server].filter(Boolean).join(', ') : journalName || null,
      publishedDate: dates.find(isPartialDate) ?? '',
      url: pmid
        ? `https://pubmed.ncbi.nlm.nih.gov/${encodeURIComponent(pmid)}/`
        : (urlOfReference(doi?.startsWith('10.') ? doi : null) ??
          `https://europepmc.org/article/${[source!, id!].map(encodeURIComponent).join('/')}`),
      pmid: pmid || null,
      doi: doi || null,
    },
  };
}

export async function readPapers(
  query: string,
  { sources }: Config,
  stopping: AbortSignal,
): Promise<Harvest<Paper>> {
  const client = new SourceClient(sources.europePmcUrl, 1, sources, stopping);
  const papers = new Map<string, Paper>();
  const cursors = new Set<string>();
  let [cursorMark, listed] = ['*', 0];
  while (cursorMark && !cursors.has(cursorMark)) {
    cursors.add(cursorMark);
    const page = await client.get(
      'search',
      { query, format: 'json', resultType: 'core', pageSize: '100', cursorMark },
      (body) => {
        const error = body.at('errMsg').text() || body.at('errCode').text();
        if (error) throw new SourceFailure('refused', error);
        if (!body.at('resultList', 'result').isList)
          throw new SourceFailure('unreadable', 'resultList.result', 0);
        return body;
      },
    );
    const results = page
      .at('resultList', 'result')
      .items.filter((result) => result.at('id').text());
    const known = papers.size;
    for (const paper of results.map(paperOf)) papers.set(paper.key, paper);
    if (papers.size > MOST_RECORDS) throw new SourceFailure('endless');
    listed ||= Number(page.at('hitCount').text());
    cursorMark = papers.size > known ? page.at('nextCursorMark').text(LONG_TEXT) : '';
  }
  return {
    items: [...papers.values()],
    seen: papers.size,
    remarks: shortfall(listed, papers.size),
  };
}
