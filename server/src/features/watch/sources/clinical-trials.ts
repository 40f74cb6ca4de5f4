import type { Config } from '../../../platform/config/config';
import { STUDY_TYPES, TRIAL_NUMBER, TRIAL_STATUSES } from '../../../shared/research';
import { LONG_TEXT } from '../../../shared/validation/fields';
import { MAX_TITLE } from '../../../shared/validation/trial';
import type { TrialFacts } from '../../content';
import { Json, type Harvest } from './json';
import { shortfall, SourceClient, SourceFailure } from './source-client';

const FIELDS =
  'NCTId,BriefTitle,LeadSponsorName,OverallStatus,StudyType,MinimumAge,MaximumAge,LocationCountry';
const MOST_RECORDS = 2000;
const IDS_AT_ONCE = 100;

export type RegisteredTrial = Omit<TrialFacts, 'checkedOn'>;

function trialOf(study: Json): RegisteredTrial {
  const part = (module: string, ...path: string[]): Json =>
    study.at('protocolSection', `${module}Module`, ...path);
  const nctId = part('identification', 'nctId').text();
  const countries = part('contactsLocations', 'locations').items.map((place) =>
    place.at('country').text(),
  );
  return {
    nctId,
    title: part('identification', 'briefTitle').text(MAX_TITLE) || nctId,
    sponsor: part('sponsorCollaborators', 'leadSponsor', 'name').text() || null,
    status: TRIAL_STATUSES.find((it) => it === part('status', 'overallStatus').text()) ?? 'UNKNOWN',
    studyType: STUDY_TYPES.find((it) => it === part('design', 'studyType').text()) ?? null,
    countries: [...new Set(countries.filter(Boolean))].sort(),
    minimumAge: part('eligibility', 'minimumAge').text() || null,
    maximumAge: part('eligibility', 'maximumAge').text() || null,
  };
}

/** The studies that name the gene, if one is given, and those with these numbers. */
export async function readTrials(
  gene: string | null,
  numbers: string[],
  { sources }: Config,
  stopping: AbortSignal,
): Promise<Harvest<RegisteredTrial>> {
  const client = new SourceClient(sources.clinicalTrialsUrl, 1, sources, stopping);
  const trials = new Map<string, RegisteredTrial>();

  /** Returns how many the registry says that there are. */
  async function search(criteria: Record<string, string>): Promise<number> {
    const tokens = new Set<string>();
    let [pageToken, listed] = ['', 0];
    do {
      tokens.add(pageToken);
      const page = await client.get(
        'studies',
        { ...criteria, fields: FIELDS, pageSize: '100', countTotal: 'true', pageToken },
        (body) => {
          if (!body.at('studies').isList) throw new SourceFailure('unreadable', 'studies');
          return body;
        },
      );
      const studies = page
        .at('studies')
        .items.map(trialOf)
        .filter(({ nctId }) => TRIAL_NUMBER.test(nctId));
      for (const trial of studies) trials.set(trial.nctId, trial);
      if (trials.size > MOST_RECORDS) throw new SourceFailure('endless');
      listed ||= Number(page.at('totalCount').text());
      pageToken = studies.length > 0 ? page.at('nextPageToken').text(LONG_TEXT) : '';
    } while (!tokens.has(pageToken));
    return listed;
  }

  const listed = gene
    ? await search({ 'query.term': `${gene} OR AREA[EligibilityCriteria]${gene}` })
    : 0;
  const remarks = shortfall(listed, trials.size);
  const others = numbers.filter((number) => !trials.has(number));
  for (let at = 0; at < others.length; at += IDS_AT_ONCE)
    await search({ 'filter.ids': others.slice(at, at + IDS_AT_ONCE).join() });

  const lost = others.filter((number) => !trials.has(number));
  if (lost.length > 0)
    remarks.push({ id: 'watch.remark.lostTrials', values: { numbers: lost.join(', ') } });
  return { items: [...trials.values()], seen: trials.size, remarks };
}
