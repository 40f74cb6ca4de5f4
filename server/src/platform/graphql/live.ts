import { ID, ObjectType, Subscription } from 'type-graphql';
import type { Permission } from '../../shared/permissions';
import type { Context } from '../access/context';
import { TOPICS, type Topic } from '../events/topics';
import { watch } from '../events/watch';
import { Allow } from './allow';
import { Always, Maybe } from './fields';

@ObjectType({ description: 'Says that something changed. Query again to learn how.' })
export class ChangeEvent {
  @Always(() => String, 'What kind of record changed, such as GENE_VARIANT.')
  topic!: string;

  @Maybe(() => ID, 'The record that was added, edited or deleted. Null if any may have been.')
  id!: string | null;
}

/** A subscription to these topics, open to whoever may hear of the first. */
export function Live(topics: [Topic, ...Topic[]], description: string): MethodDecorator {
  const permission: Permission = TOPICS[topics[0]];
  return (...method) => {
    Allow(permission)(...method);
    Subscription(() => ChangeEvent, {
      description,
      subscribe: ({ context }) => watch(context as Context, permission, topics),
    })(...method);
  };
}
