import type { Context } from '../../../platform/access/context';
import { LOCALES } from '../../../shared/languages';
import { cleanText } from '../../../shared/validation/fields';
import { readContent } from '../reading';
import type { OphthalmologicalCenter } from './center.types';

/** Ordered by the name that the city has for this reader. */
export async function listCenters(
  ctx: Context,
  country: string | null | undefined,
): Promise<OphthalmologicalCenter[]> {
  const { compare } = new Intl.Collator(LOCALES[ctx.language]);
  const centers = await readContent(ctx, 'CENTER');
  return centers
    .filter((center) => !country || center.country === cleanText(country).toUpperCase())
    .map(({ english, localized, sources, ...center }) => ({
      ...center,
      ...english,
      // An address that nobody translated still leads there.
      localized: { ...localized, address: localized.address ?? english.address },
      sources: sources.map(({ url }) => url),
    }))
    .sort((a, b) => compare(a.localized.city, b.localized.city) || compare(a.name, b.name));
}
