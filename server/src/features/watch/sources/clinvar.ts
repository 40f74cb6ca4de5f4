import type { Config } from '../../../platform/config/config';
import { LONG_TEXT } from '../../../shared/validation/fields';
import type { ClinVarRecord } from '../../variants';
import { Json, type Harvest } from './json';
import { shortfall, SourceClient, SourceFailure } from './source-client';

const IDS_AT_ONCE = 10_000;
const MOST_RECORDS = 20_000;
const SUMMARIES_AT_ONCE = 100;
/** Records that are too large even alone. With more, it is the source that is at fault. */
const MOST_OVERSIZED = 10;

/** Throws what the body says went wrong. */
function checked(body: Json, apiKey: string | undefined): Json {
  const places = [
    ['error'],
    ['eutilsresult', 'ERROR'],
    ['esearchresult', 'ERROR'],
    ['esummaryresult', '0'],
  ];
  const error = places.map((path) => body.at(...path).text()).find(Boolean);
  if (!error) return body;
  if (/rate limit/i.test(error)) throw new SourceFailure('busy', '', 0);
  const detail = apiKey ? error.replaceAll(apiKey, '…') : error;
  throw body.at('eutilsresult', 'ERROR').text()
    ? new SourceFailure('tooLarge', detail)
    : new SourceFailure('refused', detail, 0);
}

/** Null for a change of copy number or of many genes, and for a haplotype, whose class is not that of its parts. */
function recordOf(summary: Json): ClinVarRecord | null {
  const [allele, another] = summary.at('variation_set').items;
  const genes = summary.at('genes').items.map((gene) => gene.at('symbol').text());
  const name = summary.at('title').text(LONG_TEXT);
  const isLarge =
    /^copy number/i.test(summary.at('obj_type').text()) ||
    (genes.length > 1 && !name.includes(':c.'));
  if (another || isLarge) return null;

  const germline = summary.at('germline_classification');
  const dbSnp = allele
    ?.at('variation_xrefs')
    .items.find((it) => it.at('db_source').text() === 'dbSNP');
  return {
    name,
    id: summary.at('uid').text(),
    genes: genes.join(', '),
    spdi: allele?.at('canonical_spdi').text(LONG_TEXT),
    rsId: dbSnp && `rs${dbSnp.at('db_id').text().replace(/^rs/, '')}`,
    wording: germline.at('description').text(),
    // A record with no class is dated 1/01/01.
    evaluated: /^[12]\d{3}\/\d\d\/\d\d/.exec(germline.at('last_evaluated').text())?.[0],
    status: germline.at('review_status').text(),
  };
}

export async function readClinVar(
  gene: string,
  { sources, mailFrom }: Config,
  stopping: AbortSignal,
): Promise<Harvest<ClinVarRecord>> {
  const { clinVarUrl, ncbiApiKey } = sources;
  const client = new SourceClient(clinVarUrl, ncbiApiKey ? 10 : 3, sources, stopping);
  // NCBI asks whom to write to. That is the site's own sender, and never a member.
  const email = /[^\s<]+@[^\s>]+/.exec(mailFrom)?.[0];
  const common = { db: 'clinvar', retmode: 'json', tool: 'kcnv2-site', email, api_key: ncbiApiKey };
  const ask = (
    path: string,
    query: Record<string, string>,
    part: string,
    list: string,
  ): Promise<Json> =>
    client.get(path, { ...common, ...query }, (body) => {
      const result = checked(body, ncbiApiKey).at(part);
      if (!result.at(list).isList) throw new SourceFailure('unreadable', `${part}.${list}`);
      return result;
    });

  const ids = new Set<string>();
  let [listed, known] = [Infinity, -1];
  while (ids.size < listed && ids.size > known) {
    known = ids.size;
    const query = { term: `${gene}[gene]`, retmax: String(IDS_AT_ONCE), retstart: String(known) };
    const page = await ask('esearch.fcgi', query, 'esearchresult', 'idlist');
    for (const id of page.at('idlist').items) ids.add(id.text(20));
    listed = Number(page.at('count').text());
    if (Math.max(listed || 0, ids.size) > MOST_RECORDS) throw new SourceFailure('endless');
  }

  const records = new Map<string, ClinVarRecord | null>();
  let oversized = 0;
  async function summarise(batch: string[]): Promise<void> {
    try {
      const result = await ask('esummary.fcgi', { id: batch.join() }, 'result', 'uids');
      for (const id of batch) {
        if (result.at(id, 'title').text()) records.set(id, recordOf(result.at(id)));
      }
    } catch (error) {
      // Records that span a whole chromosome arm make a reply too large to send.
      if (!(error instanceof SourceFailure && error.reason === 'tooLarge')) throw error;
      if (batch.length === 1) {
        if (++oversized > Math.min(MOST_OVERSIZED, ids.size - 1)) throw error;
        return void records.set(batch[0]!, null);
      }
      const half = Math.ceil(batch.length / 2);
      await summarise(batch.slice(0, half));
      await summarise(batch.slice(half));
    }
  }
  const all = [...ids];
  for (let at = 0; at < all.length; at += SUMMARIES_AT_ONCE)
    await summarise(all.slice(at, at + SUMMARIES_AT_ONCE));

  const items = [...records.values()].filter((record) => record !== null);
  const count = records.size - items.length;
  const aside = count > 0 ? [{ id: 'watch.remark.setAside', values: { count } }] : [];
  return { items, seen: records.size, remarks: [...shortfall(listed, records.size), ...aside] };
}
