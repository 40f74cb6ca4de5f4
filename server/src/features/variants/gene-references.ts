import type { EntityManager } from 'typeorm';
import { readStarterFile } from '../../platform/db/starter-sets';
import type { GeneReference } from '../../shared/genetics';

let shipped: Promise<GeneReference> | undefined;
const builtIn = (): Promise<GeneReference> =>
  (shipped ??= readStarterFile<GeneReference>('gene.json'));

export async function currentTranscript(db: EntityManager): Promise<string> {
  const [row] = await db.query<{ transcript: string | null }[]>(
    `SELECT reference ->> 'transcript' AS transcript FROM gene_references ORDER BY position DESC LIMIT 1`,
  );
  return row?.transcript ?? (await builtIn()).transcript;
}

/** The sequence that names are checked against: the one an admin loaded, or else the built-in one. */
export class GeneReferences {
  readonly builtIn = builtIn();
  private loaded?: { id: string; reference: GeneReference | null };

  /**
   * The same object each time, as the engine keeps its indexes by identity. The database is asked
   * every time, so that all instances change together, but sends the sequence only when it is new.
   */
  async current(db: EntityManager): Promise<GeneReference> {
    const known = this.loaded;
    const [row] = await db.query<{ id: string; reference: GeneReference | null }[]>(
      `SELECT id, CASE WHEN id IS DISTINCT FROM $1 THEN reference END AS reference
       FROM gene_references ORDER BY position DESC LIMIT 1`,
      [known?.id ?? null],
    );
    if (!row) return this.builtIn;
    this.loaded = row.id === known?.id ? known : row;
    return this.loaded.reference ?? this.builtIn;
  }
}
