import { ArgsType, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';
import { LocalizedText, translatedInputOf, TranslatedText } from '../../platform/graphql/localized';
import { PageArgs, pageOf } from '../../platform/graphql/page';
import { Payload } from '../../platform/graphql/payload';
import { RESOURCE_CATEGORIES, type ResourceCategory } from '../../shared/validation/resource';

const CategoryEnum = enumOf('ResourceCategory', RESOURCE_CATEGORIES, 'A shelf of the library.');

@ObjectType({ description: 'The words of a resource, for this reader.' })
export class ResourceText extends LocalizedText {
  @Always(() => String, 'Its title.') title!: string;
  @Always(() => String, 'What it is.') description!: string;
  @Always(() => [String], 'Free labels.') tags!: string[];
}

@ObjectType({ description: 'A link or a file in the library.' })
export class Resource extends TranslatedText {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'In the original.') title!: string;
  @Always(() => String, 'In the original.') description!: string;
  @Always(() => [String], 'In the original.') tags!: string[];
  @Always(() => ResourceText, 'In your language, if translated.') localized!: ResourceText;
  @Always(() => CategoryEnum, 'Its shelf.') category!: ResourceCategory;
  @Maybe(() => String, 'Of the file or page itself: en, ru or pt.') language!: string | null;
  @Maybe(() => String, 'An http or https link.') externalUrl!: string | null;
  @Maybe(() => String, 'The path of its file on this site.') fileUrl!: string | null;
  @Maybe(() => String, 'The name that the file was uploaded with.') fileName!: string | null;
  @Maybe(() => String, 'The media type, judged by content.') fileType!: string | null;
  @Maybe(() => Int, 'In bytes.') fileSize!: number | null;
  @Always(() => Boolean, 'False for a draft, which only admins see.') published!: boolean;
  @Always(() => Int, 'Grows by one with each edit.') version!: number;
  @Always(() => Date, 'When it was added.') createdAt!: Date;
  @Always(() => Date, 'When it was last edited.') updatedAt!: Date;
}

@InputType()
class ResourceWordsInput {
  @Maybe(() => String, 'Required.') title?: string | null;
  @Maybe(() => String, 'Required.') description?: string | null;
  @Maybe(() => [String], 'At most 20. Changing them outdates no translation.') tags?:
    string[] | null;
}

@InputType({ description: 'In an update, a field left out keeps its value, and null clears it.' })
export class ResourceInput extends translatedInputOf('Resource', ResourceWordsInput) {
  @Maybe(() => CategoryEnum, 'Required.') category?: ResourceCategory | null;
  @Maybe(() => String, 'Of the file or page itself: en, ru or pt.') language?: string | null;
  @Maybe(() => String, 'An http or https link.') externalUrl?: string | null;
  @Maybe(() => ID, 'From POST /api/uploads. A replaced file is deleted.') uploadId?: string | null;
  @Maybe(() => Boolean, 'False by default.') published?: boolean | null;
}

@InputType({ description: 'A resource must meet every condition that is given.' })
export class ResourceFilter {
  @Maybe(() => String, 'Words of its title, description or tags, in any of our languages.')
  search?: string | null;
  @Maybe(() => CategoryEnum, 'On this shelf.') category?: ResourceCategory | null;
}

@ArgsType()
export class ResourcesArgs extends PageArgs {
  @Maybe(() => ResourceFilter, 'Which ones.') filter?: ResourceFilter | null;
}

export const ResourcePage = pageOf(Resource);

@ObjectType({ description: 'The outcome of saving a resource.' })
export class ResourcePayload extends Payload {
  @Maybe(() => Resource, 'The resource as it now is.') resource?: Resource;
}
