import { ID, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { LocalizedText } from '../../../platform/graphql/localized';

@ObjectType({ description: 'Our own words about a centre, for this reader.' })
export class OphthalmologicalCenterText extends LocalizedText {
  @Always(() => String, 'As the centre is known.') name!: string;
  @Always(() => String, 'The name of the city.') city!: string;
  @Maybe(() => String, 'Its postal address.') address!: string | null;
  @Maybe(() => String, 'Why it is listed.') description!: string | null;
}

@ObjectType({ description: 'A centre with experience of inherited retinal disease.' })
export class OphthalmologicalCenter {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'As the centre is known.') name!: string;
  @Always(() => String, 'In English.') city!: string;
  @Always(() => String, 'ISO 3166-1 alpha-2 code.') country!: string;
  @Maybe(() => String, 'Its postal address.') address!: string | null;
  @Maybe(() => String, 'With its country code.') phoneNumber!: string | null;
  @Maybe(() => String, 'Its own site.') website!: string | null;
  @Maybe(() => String, 'Why it is listed, in English.') description!: string | null;
  @Always(() => [String], 'The pages that this entry rests on.') sources!: string[];
  @Always(() => OphthalmologicalCenterText, 'In your language.')
  localized!: OphthalmologicalCenterText;
}
