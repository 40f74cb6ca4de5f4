import type { Feature, Platform } from '../../platform/feature';
import { PAGES } from '../../shared/paths';
import { CheckResolver } from './check/check.resolver';
import { CheckService } from './check/check.service';
import { CorrectionResolver } from './corrections/correction.resolver';
import { CorrectionService } from './corrections/correction.service';
import { OfferRecord } from './corrections/offer.entity';
import { downloadRoutes } from './downloads/download.routes';
import { GeneReferences } from './gene-references';
import { GeneVariantRecord } from './gene-variant.entity';
import { GeneVariantResolver } from './gene-variant.resolver';
import { GeneVariantService } from './gene-variant.service';
import { DeletionService } from './history/deletion.service';
import { HistoryResolver } from './history/history.resolver';
import { variantHistory } from './history/revisions';
import { importRoute } from './import/import.route';
import { ImportService } from './import/import.service';
import {
  createLibrary,
  libraryEntities,
  type ExplainVariants,
  type LookUpVariants,
} from './library';
import { moreStarterVariants } from './library/more-variants';
import { listVariantPages } from './library/public-pages';
import { variantSearch } from './library/search';
import { PublishingResolver } from './publishing/publishing.resolver';
import { PublishingService } from './publishing/publishing.service';
import { ReferenceRecord } from './reference/reference.entity';
import { ReferenceResolver } from './reference/reference.resolver';
import { ReferenceService } from './reference/reference.service';
import { starterVariants } from './starter';

export type { LookUpVariants };
export { readImportFile } from './import/read-file';

export const variantEntities = [
  GeneVariantRecord,
  OfferRecord,
  ReferenceRecord,
  ...libraryEntities,
];

export interface Variants extends Feature {
  imports: ImportService;
  explainVariants: ExplainVariants;
  lookUpVariants: LookUpVariants;
}

export function createVariants({ cache, clock, idempotency, retractions }: Platform): Variants {
  const references = new GeneReferences();
  const variants = new GeneVariantService(references, clock);
  const imports = new ImportService(references, clock);
  const corrections = new CorrectionService(references, clock);
  const deletions = new DeletionService(references, retractions, clock);
  const library = createLibrary(references);
  return {
    resolvers: [
      new GeneVariantResolver(variants),
      new CheckResolver(new CheckService(references)),
      new CorrectionResolver(corrections),
      new HistoryResolver(deletions, references, clock),
      new PublishingResolver(new PublishingService(clock)),
      new ReferenceResolver(new ReferenceService(references, clock)),
      ...library.resolvers,
    ],
    routes: [importRoute(imports, idempotency), ...downloadRoutes(references, cache)],
    publicPages: listVariantPages,
    search: [variantSearch(variants)],
    tasks: async (db) => [
      { name: 'variantProposals', count: await db.count(OfferRecord), page: PAGES.adminMutations },
      {
        name: 'variantDrafts',
        count: await db.countBy(GeneVariantRecord, { published: false }),
        page: PAGES.adminMutations,
      },
    ],
    jobs: [variantHistory.binJob(clock, 'variant names')],
    starterSets: [starterVariants(references), moreStarterVariants(references), corrections.survey],
    repeats: { GENE_VARIANT: (transaction, id) => deletions.forget(transaction, id) },
    personalData: variantHistory.asPersonalData('mutationEdits'),
    imports,
    explainVariants: library.explainVariants,
    lookUpVariants: library.lookUpVariants,
  };
}
