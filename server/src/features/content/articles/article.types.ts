import { ID, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { LocalizedText, Review } from '../../../platform/graphql/localized';

@ObjectType({ description: 'Our own words about a paper, for this reader.' })
export class ResearchArticleText extends LocalizedText {
  @Always(() => String, 'What it found, in plain words.') summary!: string;
}

@ObjectType({ description: 'A published paper.' })
export class ResearchArticle {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'As published.') title!: string;
  @Always(() => String, 'As published.') authors!: string;
  @Maybe(() => String, 'Abbreviated.') journal!: string | null;
  @Always(() => String, 'A calendar date: YYYY[-MM[-DD]].') publishedDate!: string;
  @Always(() => String, 'What it found, in English.') summary!: string;
  @Maybe(() => String, 'Where to read it.') url!: string | null;
  @Maybe(() => String, 'Its PubMed id.') pmid!: string | null;
  @Maybe(() => String, 'Its DOI.') doi!: string | null;
  @Always(() => Boolean, 'Featured papers are listed first.') isFeatured!: boolean;
  @Always(() => ResearchArticleText, 'In your language.') localized!: ResearchArticleText;
  @Maybe(() => Review, 'Null if no clinician has read the summary.') review!: Review | null;
}
