import { ID, ObjectType } from 'type-graphql';
import { Always, enumOf } from '../../platform/graphql/fields';
import { pageOf } from '../../platform/graphql/page';
import { RevisionOfRecord } from '../../platform/graphql/revision';
import { ACTIONS, type Action } from './saving';

const ActionEnum = enumOf(
  'ResourceAction',
  ACTIONS,
  'EARLIER is a resource before its first recorded change.',
);

@ObjectType({ description: 'A resource as one change left it, or as its deletion found it.' })
export class ResourceRevision extends RevisionOfRecord {
  @Always(() => ID, 'The resource, which may have been deleted.') resourceId!: string;
  @Always(() => ActionEnum, 'What made it.') action!: Action;
  @Always(() => String, 'Its title then.') title!: string;
  @Always(() => String, 'Of that title: en, ru or pt.') language!: string;
  @Always(() => Boolean, 'Whether members saw it then.') published!: boolean;
}

export const ResourceRevisionPage = pageOf(ResourceRevision);
