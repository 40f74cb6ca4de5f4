import { ObjectType } from 'type-graphql';
import { Maybe } from './fields';

/** The base of every type that holds text chosen by the Accept-Language header. */
@ObjectType()
export abstract class LocalizedText {
  @Maybe(() => String, 'The language this text is in: en, ru or pt. Null if it is not known.')
  language!: string | null;
}
