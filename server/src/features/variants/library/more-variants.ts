import { randomUUID } from 'node:crypto';
import { firstVersion } from '../../../platform/db/records';
import { inFileOrder, readStarterFile, type StarterSet } from '../../../platform/db/starter-sets';
import { checkName } from '../../../shared/genetics';
import type { GeneReferences } from '../gene-references';
import { lockAll, saveAll } from '../save-all';
import { columnsOf, derivedFields } from '../stored-name';

interface Listed {
  cdnaChange: string;
  pathogenicity: string;
}

/** A running site may hold some of these already, and then its own record stands. */
export function moreStarterVariants(references: GeneReferences): StarterSet {
  return {
    name: 'variants-2',
    async load(transaction, now) {
      const reference = await references.current(transaction);
      const held = new Set((await lockAll(transaction)).map(({ cdnaChange }) => cdnaChange));
      const writes = (await readStarterFile<Listed[]>('more-variants.json'))
        .map((variant) => ({
          ...derivedFields(checkName(variant.cdnaChange, reference)),
          ...variant,
          pathogenicity: variant.pathogenicity.toUpperCase(),
        }))
        .map((input) => columnsOf(input, reference))
        .filter(({ cdnaChange }) => !held.has(cdnaChange))
        .map((columns, index) => ({
          before: null,
          after: { ...columns, id: randomUUID(), ...firstVersion(inFileOrder(now, index)) },
        }));
      await saveAll(transaction, { origin: 'STARTER', authorId: null }, writes);
    },
  };
}
