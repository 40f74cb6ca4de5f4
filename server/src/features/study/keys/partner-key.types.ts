import { ID, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { pageOf } from '../../../platform/graphql/page';
import { Payload } from '../../../platform/graphql/payload';

@ObjectType({ description: 'A research partner’s key to `registerCounts`, and to nothing else.' })
export class PartnerKey {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'Whose it is.') name!: string;
  @Always(() => String, 'Its last four characters.') ending!: string;
  @Always(() => Date, 'When it was made.') createdAt!: Date;
  @Maybe(() => Date, 'Null if it was never used.') lastUsedAt!: Date | null;
  @Maybe(() => Date, 'Null while it works.') revokedAt!: Date | null;
}

export const PartnerKeyPage = pageOf(PartnerKey);

@ObjectType({ description: 'The outcome of making a partner’s key.' })
export class PartnerKeyPayload extends Payload {
  @Maybe(() => String, 'Shown this once: only its hash is kept.') key?: string;
}
