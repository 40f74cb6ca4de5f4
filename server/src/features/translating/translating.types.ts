import { GraphQLJSONObject } from 'graphql-scalars';
import { ID, ObjectType } from 'type-graphql';
import { Always } from '../../platform/graphql/fields';
import { Translation } from '../../platform/graphql/localized';

@ObjectType({ description: 'A published text, as its translator sees it.' })
export class TextToTranslate {
  @Always(() => ID, 'Of its content entry or resource.') id!: string;
  @Always(() => String, 'A ContentKind, or RESOURCE.') kind!: string;
  @Always(() => String, 'en, ru or pt.') originalLanguage!: string;
  @Always(() => GraphQLJSONObject, 'Its words, by field.') original!: object;
  @Always(() => String, 'Stands for those words and their translation when you save.')
  fingerprint!: string;
  @Always(() => Translation, 'In the language asked for.') translation!: Translation;
}
