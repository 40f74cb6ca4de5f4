import { ObjectType } from 'type-graphql';
import { Always } from '../../platform/graphql/fields';

@ObjectType({ description: 'A backup that was made. The site keeps no copy of it.' })
export class BackupNote {
  @Always(() => Date, 'When it was finished.')
  createdAt!: Date;

  @Always(() => Boolean, 'Made on the server, rather than downloaded by an admin.')
  byCommand!: boolean;

  @Always(() => Boolean, 'False if some uploaded files were missing from storage.')
  isComplete!: boolean;
}
