// The read side of the library: what families, the assistant and partners ask of it.
import type { Context } from '../../../platform/access/context';
import type { Language } from '../../../shared/languages';
import type { GeneReferences } from '../gene-references';
import { ComputedTypeResolver } from './computed-type.resolver';
import { explain, type VariantExplanation } from './explain';
import { LibraryResolver } from './library.resolver';
import { LookupService } from './lookup.service';
import type { GeneVariantLookup } from './lookup.types';
import { ProteinMapService } from './protein-map.service';
import { WithdrawalRecord } from './withdrawal.entity';

export type { VariantExplanation };

/** Null when the text names no variant. */
export type ExplainVariants = (
  ctx: Context,
  text: string,
  language: Language,
) => Promise<VariantExplanation | null>;

/** Reads the texts as one person's result. */
export type LookUpVariants = (ctx: Context, texts: string[]) => Promise<GeneVariantLookup>;

export const libraryEntities = [WithdrawalRecord];

export function createLibrary(references: GeneReferences): {
  resolvers: object[];
  explainVariants: ExplainVariants;
  lookUpVariants: LookUpVariants;
} {
  const lookups = new LookupService(references);
  return {
    resolvers: [
      new LibraryResolver(lookups, new ProteinMapService(references)),
      new ComputedTypeResolver(references),
    ],
    lookUpVariants: (ctx, texts) => lookups.lookUp(ctx, texts),
    async explainVariants(ctx, text, language) {
      const lookup = await lookups.lookUp({ ...ctx, language }, [text], 'conversation');
      return lookup.readings.length > 0 ? explain(lookup, language, ctx.origin) : null;
    },
  };
}
