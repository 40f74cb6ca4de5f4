import { firstVersion } from '../../platform/db/records';
import { inFileOrder, readStarterFile, type StarterSet } from '../../platform/db/starter-sets';
import { GeneVariantRecord } from './gene-variant.entity';
import type { GeneVariantService } from './gene-variant.service';

interface StarterVariant {
  mutationType: string;
  pathogenicity: string;
}

export function starterVariants(service: GeneVariantService): StarterSet {
  return {
    name: 'variants-1',
    async load(transaction, now) {
      const variants = await readStarterFile<StarterVariant[]>('variants.json');
      const rows = variants.map((variant, index) => ({
        ...service.columnsOf({
          ...variant,
          mutationType: variant.mutationType.toUpperCase(),
          pathogenicity: variant.pathogenicity.toUpperCase(),
          published: true,
        }),
        ...firstVersion(inFileOrder(now, index)),
      }));
      await transaction.insert(GeneVariantRecord, rows);
    },
  };
}
