import { readStarterFile } from '../../platform/db/starter-sets';
import type { Feature, Platform } from '../../platform/feature';
import { GeneVariantRecord } from './gene-variant.entity';
import { GeneVariantResolver } from './gene-variant.resolver';
import { GeneVariantService } from './gene-variant.service';
import type { Gene } from './gene-variant.types';
import { starterVariants } from './starter';

export const variantEntities = [GeneVariantRecord];

export async function createVariants({ clock }: Platform): Promise<Feature> {
  const service = new GeneVariantService(await readStarterFile<Gene>('gene.json'), clock);
  return {
    resolvers: [new GeneVariantResolver(service)],
    starterSets: [starterVariants(service)],
  };
}
