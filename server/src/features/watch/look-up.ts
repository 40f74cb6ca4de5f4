// An entry's facts from its number, so that an admin types only the summary.
import type { Context } from '../../platform/access/context';
import { dayOf, SECOND } from '../../platform/clock';
import type { Platform } from '../../platform/feature';
import { InputError } from '../../platform/validation';
import type { Language } from '../../shared/languages';
import { cleanText } from '../../shared/validation/fields';
import type { TrialFacts } from '../content';
import { say } from '../variants';
import { readTrials } from './sources/clinical-trials';
import { readPapers, type Paper } from './sources/europe-pmc';
import { SourceFailure } from './sources/source-client';

/** She is waiting for the answer. */
const PATIENCE = 30 * SECOND;

async function asking<Found>(
  language: Language,
  read: (stopping: AbortSignal) => Promise<Found | undefined>,
): Promise<Found> {
  const stopping = AbortSignal.timeout(PATIENCE);
  const found = await read(stopping).catch((error: unknown) => {
    const failure = stopping.aborted ? new SourceFailure('timeout', PATIENCE / SECOND) : error;
    if (!(failure instanceof SourceFailure)) throw error;
    throw new InputError({
      code: 'SOURCE_FAILED',
      values: { cause: say(language, failure.remark) },
    });
  });
  if (!found) throw new InputError({ code: 'NOT_AT_SOURCE' });
  return found;
}

/** From a PMID or a DOI, bare or in a link. */
export async function lookUpPaper(
  { language }: Context,
  { config }: Platform,
  given: string,
): Promise<Paper['facts']> {
  const text = cleanText(given.slice(0, 500)).replace(/%2F/gi, '/');
  const pmid = /^(?:pmid:?\s*|\S*(?:pubmed[^/]*|\/MED)\/)?(\d{1,9})\/?(?:[?#]\S*)?$/i.exec(
    text,
  )?.[1];
  const doi = /\b10\.\d{4,9}\/[^\s"\\?#]*[^\s"\\?#.,]/.exec(text)?.[0].toLowerCase();
  if (!pmid && !doi) throw new InputError({ code: 'INVALID_PAPER_NUMBER' });
  return asking(language, async (stopping) => {
    const { items } = await readPapers(
      pmid ? `EXT_ID:${pmid} AND SRC:MED` : `DOI:"${doi}"`,
      config,
      stopping,
    );
    return items
      .map(({ facts }) => facts)
      .find((facts) => (pmid ? facts.pmid === pmid : facts.doi?.toLowerCase() === doi));
  });
}

export async function lookUpTrial(
  { language }: Context,
  { clock, config }: Platform,
  given: string,
): Promise<TrialFacts> {
  const number = /\bNCT\d{8}\b/.exec(given.toUpperCase())?.[0];
  if (!number) throw new InputError({ code: 'INVALID_TRIAL_NUMBER' });
  const trial = await asking(language, async (stopping) =>
    (await readTrials(null, [number], config, stopping)).items.find(
      ({ nctId }) => nctId === number,
    ),
  );
  return { ...trial, checkedOn: dayOf(clock.now()) };
}
