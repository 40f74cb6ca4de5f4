export const PEOPLE_IMPORT_PATH = '/api/people/import';
export const PEOPLE_LIMITS = { megabytes: 5, rows: 2000 };
/** After this long, an invitation that nobody answered is forgotten. */
export const INVITATION_DAYS = 60;

export const PERSON_ACTIONS = ['invite', 'unchanged', 'reject'] as const;

/** What becomes of one row of a list of people. */
export interface PersonRow {
  line: number;
  action: (typeof PERSON_ACTIONS)[number];
  email: string | null;
  name: string | null;
  /** Null if the row does not say: her invitation is then in all three. */
  language: string | null;
  message: string;
}

export interface PeopleReport {
  rows: PersonRow[];
  /** False for a preview. */
  applied: boolean;
  /** Without one, an invitation is only written to a folder, and still counts as sent. */
  hasMailServer: boolean;
  ignoredColumns: string[];
  skippedSheets: string[];
}
