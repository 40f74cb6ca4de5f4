import { STUDY_TYPES, TRIAL_NUMBER, TRIAL_STATUSES } from '../research';
import {
  choice,
  lineList,
  optionalChoice,
  optionalText,
  partialDate,
  requiredText,
} from './fields';
import { problem } from './problems';

const upperCase = (value: unknown): unknown =>
  typeof value === 'string' ? value.toUpperCase() : value;

export const MAX_TITLE = 500;

/** As the registry words them, in English, so that the watch can tell when they change. */
export const TRIAL_FACTS = {
  nctId: requiredText().transform(upperCase).matches(TRIAL_NUMBER, problem('INVALID_TRIAL_NUMBER')),
  title: requiredText(MAX_TITLE),
  sponsor: optionalText(),
  status: choice(TRIAL_STATUSES),
  studyType: optionalChoice(STUDY_TYPES),
  countries: lineList(),
  minimumAge: optionalText(),
  maximumAge: optionalText(),
  checkedOn: partialDate().required(problem('REQUIRED')),
};
