import { ID, ObjectType } from 'type-graphql';
import { Always, enumOf } from '../../../platform/graphql/fields';
import { pageOf } from '../../../platform/graphql/page';
import { RevisionOfRecord } from '../../../platform/graphql/revision';
import { ContentEntryName } from '../editing/entry.types';
import { ACTIONS, type Action } from '../saving';

const ActionEnum = enumOf(
  'ContentEntryAction',
  ACTIONS,
  'What made a revision. A release makes a CORRECTION, or an editor chooses to ACCEPT it. ' +
    'EARLIER is the entry as it stood when the site began to keep revisions. ' +
    'A restore from a backup has to WITHHOLD words whose history was since deleted.',
);

@ObjectType({ description: 'A content entry as one change left it, or as its deletion found it.' })
export class ContentEntryRevision extends RevisionOfRecord {
  @Always(() => ID, 'The entry, which may have been deleted.') entryId!: string;
  @Always(() => ActionEnum, 'What made it.') action!: Action;
  @Always(() => ContentEntryName, 'Its title or question then.') name!: ContentEntryName;
  @Always(() => Boolean, 'Whether readers saw it then.') published!: boolean;
}

export const ContentEntryRevisionPage = pageOf(ContentEntryRevision);
