import type { MigrationClass } from '../platform/db/data-source';
import { Foundation1798000000000 } from './1798000000000-foundation';
import { Curation1798000002000 } from './1798000002000-curation';

/** Forward only. A released migration is never edited: add another. */
export const migrations: MigrationClass[] = [Foundation1798000000000, Curation1798000002000];
