import { ID, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { LocalizedText } from '../../../platform/graphql/localized';
import { STUDY_TYPES, TRIAL_STATUSES } from '../../../shared/research';
import { MedicalText } from '../pages/pages.types';

const StatusEnum = enumOf('TrialStatus', TRIAL_STATUSES, 'As ClinicalTrials.gov gives it.');
const StudyTypeEnum = enumOf(
  'StudyType',
  STUDY_TYPES,
  'An OBSERVATIONAL study gives no treatment.',
);

@ObjectType({
  description: 'Where treatment stands. Every page and answer that says so quotes this.',
})
export class Treatment extends MedicalText {
  @Always(() => String, 'Its heading.') title!: string;
  @Always(() => String, 'Plain text, with its date.') statement!: string;
  @Always(() => String, 'A calendar date: YYYY[-MM[-DD]].') checkedOn!: string;
}

@ObjectType({ description: 'A registered trial or study. To list one is not to recommend it.' })
export class Trial extends LocalizedText {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'Its number at ClinicalTrials.gov.') nctId!: string;
  @Always(() => String, 'Its page there.') url!: string;
  @Always(() => String, 'As registered, in English.') title!: string;
  @Maybe(() => String, 'Our own words about it.') summary!: string | null;
  @Maybe(() => String, 'Who runs it.') sponsor!: string | null;
  @Always(() => StatusEnum, 'On the day of checkedOn.') status!: string;
  @Maybe(() => StudyTypeEnum, 'Null if the registry does not say.') studyType!: string | null;
  @Always(() => [String], 'Their names, in your language.') countries!: string[];
  @Maybe(() => String, 'In words. Null if none is given.') minimumAge!: string | null;
  @Maybe(() => String, 'In words. Null if none is given.') maximumAge!: string | null;
  @Always(() => String, 'When the registry was last seen to say this: YYYY[-MM[-DD]].')
  checkedOn!: string;
}
