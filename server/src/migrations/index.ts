import type { MigrationClass } from '../platform/db/data-source';
import { Foundation1798000000000 } from './1798000000000-foundation';

/** Forward only. A released migration is never edited: add another. */
export const migrations: MigrationClass[] = [Foundation1798000000000];
