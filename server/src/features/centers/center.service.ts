import type { Context } from '../../platform/access/context';
import { localize } from '../../platform/db/translations';
import { LOCALES } from '../../shared/languages';
import { cleanText } from '../../shared/validation/fields';
import { CenterRecord } from './center.entity';
import type { OphthalmologicalCenter } from './center.types';

/** Ordered by the name that the city has for this reader. */
export async function listCenters(
  ctx: Context,
  country: string | null | undefined,
): Promise<OphthalmologicalCenter[]> {
  const where = country ? { country: cleanText(country).toUpperCase() } : {};
  const centers = await ctx.db.find(CenterRecord, { where, order: { name: 'ASC' } });
  const collator = new Intl.Collator(LOCALES[ctx.language]);
  return centers
    .map(({ translations, ...center }) => {
      const { name, city, address, description } = center;
      const words = { name, city, address, description };
      return { ...center, localized: localize(words, translations, ctx.language) };
    })
    .sort((a, b) => collator.compare(a.localized.city, b.localized.city));
}
