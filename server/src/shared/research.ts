// What the research pages, the watch and the editor have in common.

/** Stands, in any text of the site's own, for the one dated statement of where treatment stands. */
export const TREATMENT = '{treatment}';

/** A little over six months. After that, a dated text comes up for review. */
const REVIEW_AFTER = 184 * 24 * 60 * 60 * 1000;

/** A bare month or year counts from its first day. */
export const isDueForReview = (checkedOn: unknown, now: Date): boolean =>
  typeof checkedOn === 'string' && now.getTime() - Date.parse(checkedOn) >= REVIEW_AFTER;

/** ClinicalTrials.gov's, with those that someone could join first. */
export const TRIAL_STATUSES = [
  'RECRUITING',
  'NOT_YET_RECRUITING',
  'ENROLLING_BY_INVITATION',
  'AVAILABLE',
  'ACTIVE_NOT_RECRUITING',
  'SUSPENDED',
  'TEMPORARILY_NOT_AVAILABLE',
  'APPROVED_FOR_MARKETING',
  'COMPLETED',
  'TERMINATED',
  'WITHDRAWN',
  'NO_LONGER_AVAILABLE',
  'WITHHELD',
  'UNKNOWN',
] as const;
export const STUDY_TYPES = ['INTERVENTIONAL', 'OBSERVATIONAL', 'EXPANDED_ACCESS'] as const;
export const TRIAL_NUMBER = /^NCT\d{8}$/;
export const trialUrl = (nctId: string): string => `https://clinicaltrials.gov/study/${nctId}`;

/** What the admin may put the site's own curation under, by SPDX name. */
export const LICENCES = {
  'CC0-1.0': { name: 'CC0 1.0', url: 'https://creativecommons.org/publicdomain/zero/1.0/' },
  'CC-BY-4.0': { name: 'CC BY 4.0', url: 'https://creativecommons.org/licenses/by/4.0/' },
  'CC-BY-NC-4.0': { name: 'CC BY-NC 4.0', url: 'https://creativecommons.org/licenses/by-nc/4.0/' },
} as const;
export type Licence = keyof typeof LICENCES;
export const LICENCE_IDS = Object.keys(LICENCES) as Licence[];

/** Begins the journal's name of a paper that no journal has published yet. */
export const PREPRINT = 'Preprint';
