import { ID, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';

@ObjectType({ description: 'A browser in which you are logged in.' })
export class Session {
  @Always(() => ID, 'Names the session. It is not its token.') id!: string;
  @Maybe(() => String, 'The browser and system, if we could tell.') device!: string | null;
  @Always(() => Date, 'When you logged in.') createdAt!: Date;
  @Always(() => Date, 'When it was last renewed.') lastSeenAt!: Date;
  @Always(() => Date, 'When it ends, unless it is renewed.') expiresAt!: Date;
  @Always(() => Boolean, 'Whether it is the one making this request.') isCurrent!: boolean;
}
