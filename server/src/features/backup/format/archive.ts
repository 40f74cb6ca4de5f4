// A backup is a gzipped tar of, in this order:
//   manifest.json        the format's version, and what is needed to load the rows
//   tables/NAME/N.json   rows, each a list of its columns as PostgreSQL writes them in text
//   uploads/KEY          uploaded files
//   summary.json         counts, and a SHA-256 of the names and content of all the entries before

/** Raise it when an older release could misread a new backup. Every older format stays readable. */
export const FORMAT_VERSION = 1;
export const APPLICATION = 'kcnv2-site';

export const MANIFEST = 'manifest.json';
export const SUMMARY = 'summary.json';

export interface Manifest {
  application: typeof APPLICATION;
  format: number;
  madeAt: string;
  /** The migrations that made the tables. */
  migrations: string[];
  /** Each table's columns, in the order of the rows' values. */
  tables: Record<string, string[]>;
  /** The last value of each sequence that has been used. */
  sequences: Record<string, string>;
}

export interface Summary {
  rows: Record<string, number>;
  files: number;
  /** The keys of files that the database lists, and that storage had lost. */
  missingFiles: string[];
  sha256: string;
}

/** Why a file cannot be restored, as the end of a sentence that begins with its name. */
export class UnusableBackup extends Error {}
