import type { EntityManager } from 'typeorm';
import { readStarterFile } from '../../platform/db/starter-sets';
import type { GeneReference } from '../../shared/genetics';

/** The sequence that names are checked against. */
export class GeneReferences {
  private readonly starter = readStarterFile<GeneReference>('gene.json');

  /** The same object each time, as the engine keeps its indexes by identity. */
  current(_db: EntityManager): Promise<GeneReference> {
    return this.starter;
  }
}
