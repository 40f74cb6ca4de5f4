import type { Confirmed } from '@shared/report';
import type { Copies } from '@shared/validation/affected-person';
import type { ConfirmedVariantInput } from '../api/schema.generated';

/** All of a report that is saved to a record: names, and her answers. */
export function variantsOf({ present }: Confirmed): ConfirmedVariantInput[] {
  return present.map(({ written, answer }) => ({ name: written, copies: answer as Copies }));
}
