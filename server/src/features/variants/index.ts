import { readStarterFile } from '../../platform/db/starter-sets';
import type { Feature, Platform } from '../../platform/feature';
import { GeneReferences } from './gene-references';
import { GeneVariantRecord } from './gene-variant.entity';
import { GeneVariantResolver } from './gene-variant.resolver';
import { GeneVariantService } from './gene-variant.service';
import type { Gene } from './gene-variant.types';
import { createLibrary, libraryEntities, type ExplainVariants } from './library';
import { starterVariants } from './starter';

export const variantEntities = [GeneVariantRecord, ...libraryEntities];

export type { ExplainVariants, VariantExplanation } from './library';

export interface Variants extends Feature {
  explainVariants: ExplainVariants;
}

export async function createVariants({ clock }: Platform): Promise<Variants> {
  const service = new GeneVariantService(await readStarterFile<Gene>('gene.json'), clock);
  const library = createLibrary(new GeneReferences());
  return {
    explainVariants: library.explainVariants,
    resolvers: [new GeneVariantResolver(service), ...library.resolvers],
    starterSets: [starterVariants(service)],
  };
}
