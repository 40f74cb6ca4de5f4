import type { Context } from '../../platform/access/context';
import { InputError } from '../../platform/validation';
import { VARIANT_FIELDS } from '../../shared/validation/affected-person';
import type { LookUpVariants } from '../variants';
import type { ReadVariant } from './affected-person.entity';

/** We never guess between readings. What cannot be read at all is kept as it was typed. */
export async function readVariants(
  ctx: Context,
  lookUpVariants: LookUpVariants,
  typed: Record<(typeof VARIANT_FIELDS)[number], string | null>,
): Promise<ReadVariant[]> {
  const texts: string[] = [];
  for (const field of VARIANT_FIELDS) {
    const text = typed[field];
    if (!text) continue;
    const { readings } = await lookUpVariants(ctx, [text]);
    if (readings.some(({ outcome }) => outcome === 'AMBIGUOUS')) {
      throw new InputError({ code: 'VARIANT_AMBIGUOUS', field });
    }
    texts.push(text);
  }
  if (texts.length === 0) return [];
  const { readings, combination } = await lookUpVariants(ctx, texts);
  return readings.map(({ input, readAs, mutationType }) => ({
    ...{ input, readAs, mutationType },
    homozygous: readAs !== null && combination === 'SAME_TWICE',
  }));
}
