import { getCountries } from 'libphonenumber-js/max';
import type { EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { LOCALES, type Language } from '../../../shared/languages';
import { TRIAL_STATUSES, trialUrl } from '../../../shared/research';
import { inLanguages } from '../../../shared/translations';
import type { FactsOf } from '../../../shared/validation/content';
import { ContentEntryRecord } from '../entry.entity';
import { IN_ORDER, readFlat, type EntryOf } from '../reading';
import {
  announceContent,
  changeContent,
  checkRoom,
  editEntry,
  lastPosition,
  newEntry,
  saveEntries,
  type Deed,
} from '../saving';
import { unusedSlug } from '../slugs';
import { Trial } from './research.types';

export type TrialFacts = FactsOf<'TRIAL'>;

/** Drafts too, which is how an admin has the watch follow a trial that does not name the gene. */
export function heldEntries<Kind extends 'ARTICLE' | 'TRIAL'>(
  db: EntityManager,
  kind: Kind,
): Promise<EntryOf<Kind>[]> {
  return db.find(ContentEntryRecord, { where: { kind }, order: IN_ORDER }) as Promise<
    EntryOf<Kind>[]
  >;
}

/** Adds a trial, or gives the registry's facts to the one that has its number. Its summary stays. */
export function saveTrial(
  db: EntityManager,
  by: Omit<Deed, 'action'>,
  facts: TrialFacts,
  publish: boolean,
): Promise<void> {
  return changeContent(db, async (transaction) => {
    const held = (await heldEntries(transaction, 'TRIAL')).filter(
      (trial) => trial.facts.nctId === facts.nctId,
    );
    for (const trial of held)
      await editEntry(transaction, { ...by, action: 'EDIT' }, trial, { facts });
    if (held.length > 0) return;

    await checkRoom(transaction, 'TRIAL');
    const slug = await unusedSlug(transaction, 'TRIAL', facts.nctId.toLowerCase());
    const position = (await lastPosition(transaction, 'TRIAL')) + 1;
    const wording = { ...inLanguages('en', { en: { summary: null } }), facts };
    const entry = newEntry(
      { ...wording, kind: 'TRIAL', slug, position, published: publish },
      by.at,
    );
    await saveEntries(transaction, { ...by, action: 'CREATE' }, [entry]);
  });
}

/** The registry still says the same of these. That is no edit, so it makes no revision. */
export function noteTrialsChecked(
  db: EntityManager,
  ids: string[],
  checkedOn: string,
): Promise<void> {
  return changeContent(db, async (transaction) => {
    await transaction.query('UPDATE content_entries SET facts = facts || $2 WHERE id = ANY($1)', [
      ids,
      JSON.stringify({ checkedOn }),
    ]);
    await announceContent(transaction);
  });
}

const englishNames = new Intl.DisplayNames('en', { type: 'region' });
const COUNTRY_CODES = new Map<string | undefined, string>([
  ...getCountries().map((code) => [englishNames.of(code), code] as const),
  // Where the registry's name is not the usual one.
  ...Object.entries({
    'Hong Kong': 'HK',
    'Iran, Islamic Republic of': 'IR',
    'Korea, Republic of': 'KR',
    'Russian Federation': 'RU',
    Turkey: 'TR',
    'Turkey (Türkiye)': 'TR',
  }),
]);

function countryIn(name: string, language: Language): string {
  const code = COUNTRY_CODES.get(name);
  return (code && new Intl.DisplayNames(LOCALES[language], { type: 'region' }).of(code)) ?? name;
}

function ageIn(age: string | null, language: Language): string | null {
  const [, count, unit] = /^(\d+) (year|month|week|day)s?$/.exec(age?.toLowerCase() ?? '') ?? [];
  return unit
    ? Number(count).toLocaleString(LOCALES[language], { style: 'unit', unit, unitDisplay: 'long' })
    : age;
}

export async function listTrials(ctx: Context): Promise<Trial[]> {
  const { language } = ctx;
  const rank = ({ status }: TrialFacts): number => TRIAL_STATUSES.indexOf(status);
  return (await readFlat(ctx, 'TRIAL'))
    .sort((a, b) => rank(a) - rank(b) || b.nctId.localeCompare(a.nctId))
    .map((trial) => ({
      ...trial,
      url: trialUrl(trial.nctId),
      countries: trial.countries
        .map((name) => countryIn(name, language))
        .sort(new Intl.Collator(LOCALES[language]).compare),
      minimumAge: ageIn(trial.minimumAge, language),
      maximumAge: ageIn(trial.maximumAge, language),
    }));
}
