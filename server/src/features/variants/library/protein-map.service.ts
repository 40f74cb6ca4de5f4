import type { Context } from '../../../platform/access/context';
import type { GeneReferences } from '../gene-references';
import { RESIDUE } from '../gene-variant.order';
import type { ProteinMap, ResidueTally } from './protein-map.types';

export class ProteinMapService {
  private counted?: { edition: string; tallies: ResidueTally[] };

  constructor(private readonly references: GeneReferences) {}

  async draw(ctx: Context): Promise<ProteinMap> {
    const { cdsStart, cdsEnd, domains } = await this.references.current(ctx.db);
    const length = (cdsEnd - cdsStart + 1) / 3 - 1;
    const all = await this.tally(ctx);
    const isPlaced = ({ position }: ResidueTally): boolean => position >= 1 && position <= length;
    return {
      length,
      regions: domains,
      tallies: all.filter(isPlaced),
      unplacedCount: all.reduce((sum, tally) => sum + (isPlaced(tally) ? 0 : tally.count), 0),
    };
  }

  /** Reading every name is slow in a large library, so it is done again only after a change. */
  private async tally({ db }: Context): Promise<ResidueTally[]> {
    const [{ edition }] = await db.query<[{ edition: string }]>(
      `SELECT concat(sum(uuid_hash_extended(id, version))) AS edition
       FROM gene_variants WHERE published`,
    );
    if (this.counted?.edition === edition) return this.counted.tallies;
    const tallies = await db.query<ResidueTally[]>(
      `SELECT coalesce(${RESIDUE}, 0) AS position, pathogenicity, CAST(count(*) AS integer) AS count
       FROM gene_variants variant WHERE published GROUP BY 1, 2 ORDER BY 1, 2`,
    );
    this.counted = { edition, tallies };
    return tallies;
  }
}
