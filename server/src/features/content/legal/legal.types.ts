import { Int, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { LocalizedText, Review } from '../../../platform/graphql/localized';

@ObjectType({ description: 'One published state of a legal page.' })
export class LegalVersion {
  @Always(() => Int, 'Counted from 1.') number!: number;
  @Always(() => Date, 'When it took effect.') publishedAt!: Date;
}

@ObjectType({ description: 'A version of the privacy policy, the terms or the like.' })
export class LegalPage extends LocalizedText {
  @Always(() => String, 'Its heading.') title!: string;
  @Always(() => String, 'Markdown.') body!: string;
  @Always(() => LegalVersion, 'The version that this text is.') version!: LegalVersion;
  @Always(() => [LegalVersion], 'All of them, newest first.') versions!: LegalVersion[];
  @Maybe(() => Review, 'Null if no lawyer has read this text.') review!: Review | null;
}
