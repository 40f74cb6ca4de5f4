import { randomUUID } from 'node:crypto';
import { firstVersion } from '../../platform/db/records';
import { inFileOrder, readStarterFile, type StarterSet } from '../../platform/db/starter-sets';
import type { GeneReferences } from './gene-references';
import { saveAll } from './save-all';
import { columnsOf } from './stored-name';

interface StarterVariant {
  mutationType: string;
  pathogenicity: string;
}

export function starterVariants(references: GeneReferences): StarterSet {
  return {
    name: 'variants-1',
    async load(transaction, now) {
      const reference = await references.current(transaction);
      const variants = await readStarterFile<StarterVariant[]>('variants.json');
      const writes = variants.map((variant, index) => {
        const input = {
          ...variant,
          mutationType: variant.mutationType.toUpperCase(),
          pathogenicity: variant.pathogenicity.toUpperCase(),
          published: true,
        };
        const stamps = { id: randomUUID(), ...firstVersion(inFileOrder(now, index)) };
        return { before: null, after: { ...columnsOf(input, reference), ...stamps } };
      });
      await saveAll(transaction, { origin: 'STARTER', authorId: null }, writes);
    },
  };
}
