import { ID, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { LocalizedText, Review } from '../../../platform/graphql/localized';
import { PERSON_GROUPS } from '../../../shared/validation/content';

const GroupEnum = enumOf('PersonGroup', PERSON_GROUPS, 'The team, or the advisory board.');

@ObjectType({ description: 'Where the facts of a text come from.' })
export class Source {
  @Always(() => String, 'A short name.') title!: string;
  @Always(() => String, 'An http or https link.') url!: string;
}

@ObjectType()
export abstract class MedicalText extends LocalizedText {
  @Always(() => [Source], 'What it rests on.') sources!: Source[];
  @Maybe(() => Review, 'Null if no clinician has read this text.') review!: Review | null;
}

@ObjectType({ description: 'A frequently asked question.' })
export class FaqItem extends MedicalText {
  @Always(() => String, 'Plain text.') question!: string;
  @Always(() => String, 'Plain text, with line breaks.') answer!: string;
}

@ObjectType({ description: "A part of the landing page's medical sections." })
export class HomePassage extends MedicalText {
  @Always(() => String, 'Its section, then its place: `about`, `about.gene`.') slug!: string;
  @Always(() => String, 'Its heading.') title!: string;
  @Always(() => String, 'Plain text.') body!: string;
  @Maybe(() => String, 'What can help.') help!: string | null;
}

@ObjectType({ description: 'A chapter of the guide for the newly diagnosed.' })
export class GuideSection extends MedicalText {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'Its anchor on the page.') slug!: string;
  @Always(() => String, 'Its heading.') title!: string;
  @Always(() => String, 'Markdown.') body!: string;
  @Always(() => Boolean, 'Whether the inheritance diagram follows it.') hasDiagram!: boolean;
}

@ObjectType({ description: 'A page to print and hand over.' })
export class Handout extends MedicalText {
  @Always(() => String, '`school`, `doctor` or `employer`.') slug!: string;
  @Always(() => String, 'Its heading.') title!: string;
  @Always(() => String, "Markdown. The reader's device fills in `{name}`.") body!: string;
}

@ObjectType({ description: 'A page that an admin has added.' })
export class ContentPage extends MedicalText {
  @Always(() => String, 'Its address, after the language.') slug!: string;
  @Always(() => String, 'Its heading.') title!: string;
  @Maybe(() => String, 'A sentence on what it is about.') lead!: string | null;
  @Always(() => String, 'Markdown.') body!: string;
  @Always(() => Boolean, 'If so, it has sources and needs a review.') isMedical!: boolean;
}

@ObjectType({ description: "A page's title, as the readers of one language get it." })
class PageTitle extends LocalizedText {
  @Always(() => String, "The readers' language: en, ru or pt.") shownIn!: string;
  @Always(() => String, 'Plain text.') title!: string;
}

@ObjectType({ description: 'A link to a page that an admin has added.' })
export class PageLink {
  @Always(() => String, 'What `page` knows it by.') slug!: string;
  @Always(() => [PageTitle], 'One for each language.') titles!: PageTitle[];
}

@ObjectType({ description: 'Someone who has agreed to be named on the site.' })
export class Person extends LocalizedText {
  @Always(() => GroupEnum, 'Where they are shown.') group!: string;
  @Always(() => String, 'As they write it.') name!: string;
  @Always(() => String, 'What they do.') role!: string;
  @Maybe(() => String, 'A few sentences.') about!: string | null;
  @Maybe(() => String, 'Their own page.') website!: string | null;
}

@ObjectType({ description: "The project's own estimates, in US dollars." })
export class Funding {
  @Always(() => Int, 'So far.') invested!: number;
  @Always(() => Int, 'For the preclinical studies.') needed!: number;
  @Maybe(() => String, 'A calendar date: YYYY[-MM[-DD]].') asOf!: string | null;
}

@ObjectType({ description: 'Who answers for the site.' })
export class Organisation {
  @Always(() => String, 'Its legal name.') name!: string;
  @Always(() => String, 'Where to write about personal data.') email!: string;
  @Maybe(() => String, 'Its postal address.') address!: string | null;
}

@ObjectType({ description: "One of the project's pages elsewhere." })
export class SocialLink {
  @Always(() => String, 'Such as `telegram`.') network!: string;
  @Always(() => String, 'An http or https link.') url!: string;
}

@ObjectType({ description: 'What an admin has set for the whole site.' })
export class Site {
  @Maybe(() => Organisation, 'Null until it is named.') organisation!: Organisation | null;
  @Maybe(() => String, 'Null until donations are set up.') donationUrl!: string | null;
  @Always(() => [SocialLink], 'Only those that are set.') socialLinks!: SocialLink[];
  @Maybe(() => Funding, 'What gene therapy has cost, and will.') funding!: Funding | null;
  @Always(() => [String], 'The slugs that `legalPage` knows.') legalPages!: string[];
  @Always(() => [PageLink], 'What the footer links to.') footerPages!: PageLink[];
}

@ObjectType({ description: 'A heading of the landing page, with its words.' })
export class HomeText extends LocalizedText {
  @Always(() => String, 'Its place, such as `hero` or `mission.inform`.') slug!: string;
  @Always(() => String, 'Plain text.') title!: string;
  @Always(() => String, 'Plain text.') body!: string;
  @Maybe(() => String, 'A line above the title.') eyebrow!: string | null;
}

@ObjectType({ description: 'A group on another site, whose address only members get.' })
export class GroupLink extends LocalizedText {
  @Always(() => String, 'Its name.') title!: string;
  @Maybe(() => String, 'Who it is for.') lead!: string | null;
  @Always(() => String, 'Its address.') website!: string;
}
