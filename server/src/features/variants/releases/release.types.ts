import { ID, Int, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { Payload } from '../../../platform/graphql/payload';

@ObjectType({ description: 'One file of a release.' })
class ReleaseFile {
  @Always(() => String, '`csv`, `json` or `vcf`.') format!: string;
  @Always(() => String, 'Always gives the same bytes.') url!: string;
  @Always(() => String, 'Of those bytes, in hexadecimal.') sha256!: string;
}

@ObjectType({ description: 'The published library as it was on one day, for a paper to cite.' })
export class GeneVariantRelease {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'Its day in UTC, as 2026-03-01, or 2026-03-01.2 for a second.')
  name!: string;
  @Always(() => Int, 'How many records it holds.') variantCount!: number;
  @Always(() => String, 'The SPDX name of the curation’s licence.') licence!: string;
  @Always(() => Boolean, 'Its files were deleted, as they held something private.')
  isWithdrawn!: boolean;
  @Always(() => [ReleaseFile], 'One in each format.') files!: ReleaseFile[];
}

@ObjectType({ description: 'The outcome of making a release.' })
export class GeneVariantReleasePayload extends Payload {
  @Maybe(() => String, 'Of the new release, or of the last if nothing has changed since.')
  name?: string;
}

@ObjectType({ description: 'Where some of the records come from.' })
class DatasetSource {
  @Always(() => String, 'A sourceType.') name!: string;
  @Always(() => Int, 'How many published records name it.') variantCount!: number;
}

@ObjectType({ description: 'The published library as a whole.' })
export class GeneVariantDataset {
  @Always(() => String, 'In your language.') name!: string;
  @Always(() => String, 'In your language.') description!: string;
  @Always(() => String, 'The page that describes it.') url!: string;
  @Always(() => String, 'Whom to credit.') publisher!: string;
  @Maybe(() => String, 'The SPDX name of the curation’s licence. Null until one is chosen.')
  licence!: string | null;
  @Maybe(() => Date, 'When a published record last changed.') changedAt!: Date | null;
  @Always(() => Int, 'How many records are published.') variantCount!: number;
  @Always(() => [DatasetSource], 'The largest first.') sources!: DatasetSource[];
  @Always(() => String, 'All this as a schema.org Dataset.') jsonLd!: string;
}
