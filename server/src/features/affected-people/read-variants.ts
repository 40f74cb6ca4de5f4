import type { Context } from '../../platform/access/context';
import { InputError, validate } from '../../platform/validation';
import { confirmedVariantsSchema, VARIANT_FIELDS } from '../../shared/validation/affected-person';
import type { LookUpVariants } from '../variants';
import type { AffectedPersonRecord, ReadVariant } from './affected-person.entity';

type Typed = Pick<AffectedPersonRecord, (typeof VARIANT_FIELDS)[number]>;
type Stored = Typed & Pick<AffectedPersonRecord, 'variants'>;

/** We never guess between readings. What cannot be read at all is kept as it was typed. */
async function readTyped(
  ctx: Context,
  lookUp: LookUpVariants,
  typed: Typed,
): Promise<ReadVariant[]> {
  const texts: string[] = [];
  for (const field of VARIANT_FIELDS) {
    const text = typed[field];
    if (!text) continue;
    const { readings } = await lookUp(ctx, [text]);
    if (readings.some(({ outcome }) => outcome === 'AMBIGUOUS')) {
      throw new InputError({ code: 'VARIANT_AMBIGUOUS', field });
    }
    texts.push(text);
  }
  if (texts.length === 0) return [];
  const { readings, combination } = await lookUp(ctx, texts);
  return readings
    .filter(({ answer }) => answer !== 'NOT_FOUND')
    .map(({ input, readAs, mutationType, answer }) => ({
      ...{ input, readAs, mutationType },
      homozygous: readAs !== null && (answer === 'BOTH_COPIES' || combination === 'SAME_TWICE'),
    }));
}

async function readConfirmed(
  ctx: Context,
  lookUp: LookUpVariants,
  given: unknown,
): Promise<ReadVariant[]> {
  const variants: ReadVariant[] = [];
  for (const { name, copies } of validate(confirmedVariantsSchema, { variants: given }).variants) {
    const [reading, another] = (await lookUp(ctx, [name])).readings;
    const { outcome, readAs, mutationType } = reading!;
    const isRepeated = readAs !== null && variants.some((earlier) => earlier.readAs === readAs);
    if (another || isRepeated || outcome === 'AMBIGUOUS') {
      throw new InputError({ code: 'VARIANT_AMBIGUOUS', field: 'variants' });
    }
    variants.push({
      input: name,
      readAs,
      mutationType,
      homozygous: copies === 'BOTH_COPIES',
      copies,
    });
  }
  return variants;
}

/** What an edit does not touch is not read again, so a record never changes its meaning unasked. */
export async function readVariants(
  ctx: Context,
  lookUp: LookUpVariants,
  { firstVariant, secondVariant }: Typed,
  confirmed: unknown,
  before?: Stored,
): Promise<Stored> {
  if (confirmed !== undefined) {
    return {
      firstVariant: null,
      secondVariant: null,
      variants: await readConfirmed(ctx, lookUp, confirmed),
    };
  }
  const typed = { firstVariant, secondVariant };
  const isUntouched = before && VARIANT_FIELDS.every((field) => before[field] === typed[field]);
  return {
    ...typed,
    variants: isUntouched ? before.variants : await readTyped(ctx, lookUp, typed),
  };
}
