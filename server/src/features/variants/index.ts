import type { EntityManager } from 'typeorm';
import type { Feature, Platform } from '../../platform/feature';
import { PAGES } from '../../shared/paths';
import { CheckResolver } from './check/check.resolver';
import { CheckService } from './check/check.service';
import { ClassChangeRecord } from './classes/class-change.entity';
import { classHistoryFromRevisions } from './classes/from-revisions';
import { ProfileResolver } from './classes/profile.resolver';
import { ProfileService } from './classes/profile.service';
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
import { ReleaseRecord } from './releases/release.entity';
import { ReleaseResolver } from './releases/release.resolver';
import { ReleaseService } from './releases/release.service';
import { starterVariants } from './starter';

export type { LookUpVariants };
export { ClassChangeRecord } from './classes/class-change.entity';
export { shownRecords } from './classes/class-changes';
export { ClassChange } from './classes/class-change.types';
export { clinVarRow, type ClinVarRecord } from './import/layouts';
export { say, type Remark, type SourceFile, type SourceRow } from './import/source';
export type { ImportService };
export { readImportFile } from './import/read-file';

export const variantEntities = [
  ClassChangeRecord,
  GeneVariantRecord,
  OfferRecord,
  ReferenceRecord,
  ReleaseRecord,
  ...libraryEntities,
];

export interface Variants extends Feature {
  imports: ImportService;
  symbolOfGene(db: EntityManager): Promise<string>;
  explainVariants: ExplainVariants;
  lookUpVariants: LookUpVariants;
}

export function createVariants(platform: Platform): Variants {
  const { clock, idempotency, retractions } = platform;
  const references = new GeneReferences();
  const variants = new GeneVariantService(references, clock);
  const imports = new ImportService(references, clock);
  const corrections = new CorrectionService(references, clock);
  const releases = new ReleaseService(references, platform);
  const deletions = new DeletionService(references, releases, retractions, clock);
  const library = createLibrary(references);
  return {
    resolvers: [
      new GeneVariantResolver(variants),
      new CheckResolver(new CheckService(references)),
      new CorrectionResolver(corrections),
      new HistoryResolver(deletions, references, clock),
      new PublishingResolver(new PublishingService(clock)),
      new ReferenceResolver(new ReferenceService(references, clock)),
      new ProfileResolver(new ProfileService(references)),
      new ReleaseResolver(releases, references),
      ...library.resolvers,
    ],
    routes: [importRoute(imports, idempotency), ...downloadRoutes(references, releases, platform)],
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
    starterSets: [
      classHistoryFromRevisions,
      starterVariants(references),
      moreStarterVariants(references),
      corrections.survey,
    ],
    repeats: {
      GENE_VARIANT: (transaction, id) => deletions.forget(transaction, id),
      RELEASE: (transaction, id) => releases.deleteFiles(transaction, id),
    },
    personalData: variantHistory.asPersonalData('mutationEdits'),
    imports,
    symbolOfGene: async (db) => (await references.current(db)).symbol,
    explainVariants: library.explainVariants,
    lookUpVariants: library.lookUpVariants,
  };
}
