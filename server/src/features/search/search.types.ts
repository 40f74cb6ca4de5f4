import { ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';
import { LocalizedText } from '../../platform/graphql/localized';
import { SEARCH_SECTIONS } from '../../platform/search/source';

const SectionEnum = enumOf('SearchSection', SEARCH_SECTIONS, 'MEMBERS needs an account.');

@ObjectType({ description: 'Something that a search found.' })
export class SearchResult extends LocalizedText {
  @Always(() => SectionEnum, 'Where it is.') section!: string;
  @Always(() => String, 'Plain text.') title!: string;
  @Always(() => String, 'A few lines of it, as plain text.') excerpt!: string;
  @Maybe(() => String, 'A page of this site, after the language.') path?: string | null;
  @Maybe(() => String, 'Or else a file, or another site.') url?: string | null;
}
