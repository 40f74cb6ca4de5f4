import { Int, ObjectType } from 'type-graphql';
import { Always } from '../../platform/graphql/fields';

@ObjectType({ description: 'Something that is waiting for an admin.' })
export class AdminTask {
  @Always(() => String, 'What kind of thing, for programs.') name!: string;
  @Always(() => Int, 'How many. Never zero.') count!: number;
  @Always(() => String, 'The same in words, in your language.') title!: string;
  @Always(() => String, 'What to do about it.') action!: string;
  @Always(() => String, 'Where to do that, after the language.') page!: string;
}
