export const WATCH_SOURCES = ['CLINVAR', 'EUROPE_PMC', 'CLINICAL_TRIALS'] as const;
export type WatchSourceName = (typeof WATCH_SOURCES)[number];

/** Differences that ask for a decision. */
export const PROPOSAL_KINDS = [
  'CLASS_CHANGE',
  'NEW_VARIANT',
  'NEW_TRIAL',
  'TRIAL_CHANGE',
  'NEW_PAPER',
] as const;
/** The same class with a later date; and what the site will not take, but she should know of. */
export const NOTE_KINDS = ['SAME_CLASS', 'NOT_TAKEN'] as const;
export const FINDING_KINDS = [...PROPOSAL_KINDS, ...NOTE_KINDS];
export type FindingKind = (typeof FINDING_KINDS)[number];

export const MOST_SETTLED_AT_ONCE = 2000;

/** The category of a new variant with a warning. It is decided with others only when she asks for it. */
export const DOUBTFUL = 'DOUBTFUL';
