import { Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';
import { Payload } from '../../platform/graphql/payload';
import { ACUITY_PROBLEMS, NOTATIONS, type AcuityProblem, type Notation } from '../../shared/acuity';
import { ACUITY_CATEGORIES, type AcuityCategory } from '../../shared/acuity/words';
import type { Relation } from '../../shared/validation/affected-person';
import {
  CORRECTIONS,
  EYE_TESTS,
  PRESENCES,
  type Correction,
  type EyeTest,
  type Presence,
} from '../../shared/validation/diary';
import { PersonVariant, RelationEnum } from '../affected-people';

export const NotationEnum = enumOf(
  'AcuityNotation',
  NOTATIONS,
  'How a letter writes sharpness of vision.',
);
const CategoryEnum = enumOf(
  'AcuityCategory',
  ACUITY_CATEGORIES,
  'Counting fingers, hand movement, light perception, or none.',
);
const ProblemEnum = enumOf('AcuityProblem', ACUITY_PROBLEMS, 'Why a text was not read.');
const CorrectionEnum = enumOf('Correction', CORRECTIONS, 'How acuity was measured.');
const PresenceEnum = enumOf(
  'Presence',
  PRESENCES,
  'Whether a symptom is there. Null is not known.',
);
const EyeTestEnum = enumOf('EyeTest', EYE_TESTS, 'An examination.');

@ObjectType({ description: 'What the site makes of an acuity. What is ambiguous gets a problem.' })
export class AcuityResult {
  @Maybe(() => Float, 'Higher is worse. Null with a problem, or for words with no accepted figure.')
  logMar!: number | null;
  @Maybe(() => CategoryEnum, 'If it is in words. Its logMAR is then approximate.')
  category!: AcuityCategory | null;
  @Maybe(() => ProblemEnum, 'Null if it was read.') problem!: AcuityProblem | null;
  @Maybe(() => String, 'The question to ask, in your language.') message!: string | null;
}

@ObjectType({ description: 'One eye’s sharpness of vision.' })
class Acuity {
  @Always(() => String, 'As you typed it.') text!: string;
  @Maybe(() => Float, 'Derived from it. Higher is worse.') logMar!: number | null;
  @Maybe(() => CategoryEnum, 'If it is in words.') category!: AcuityCategory | null;
}

@InputType('VisitDetailsInput')
@ObjectType()
abstract class VisitDetails {
  @Maybe(() => String, 'Where it was.') clinic?: string | null;
  @Maybe(() => NotationEnum, 'Of both eyes. Needed with a figure.') notation?: Notation | null;
  @Maybe(() => CorrectionEnum, 'How the acuity was measured.') correction?: Correction | null;
  @Maybe(() => String, 'For glasses, as written.') prescription?: string | null;
  @Maybe(() => PresenceEnum, 'Reduced sharpness of vision.') reducedAcuity?: Presence | null;
  @Maybe(() => PresenceEnum, 'Trouble telling colours apart.') poorColorVision?: Presence | null;
  @Maybe(() => PresenceEnum, 'Sensitivity to light.') photophobia?: Presence | null;
  @Maybe(() => PresenceEnum, 'Trouble seeing in the dark.') nightBlindness?: Presence | null;
  @Maybe(() => PresenceEnum, 'Involuntary eye movements.') nystagmus?: Presence | null;
  @Maybe(() => String, 'Your own. No study gets them.') notes?: string | null;
}

@InputType({
  description: 'A visit to an eye doctor. In an update, a field left out keeps its value.',
})
export class DiaryVisitInput extends VisitDetails {
  @Maybe(() => String, 'Required: 2024-12-15, 2024-12 or 2024.') date?: string | null;
  @Maybe(() => String, 'Its acuity, as written.') rightEye?: string | null;
  @Maybe(() => String, 'Likewise.') leftEye?: string | null;
  @Maybe(() => [EyeTestEnum], 'Those that were done.') tests?: EyeTest[] | null;
  @Maybe(() => Boolean, 'It was not copied from a letter.') fromMemory?: boolean | null;
}

@ObjectType({ description: 'A visit to an eye doctor, as the family copied it.' })
export class DiaryVisit extends VisitDetails {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Int, 'Goes up with each edit.') version!: number;
  @Always(() => String, 'A day, a month or a year.') date!: string;
  @Maybe(() => Acuity, 'If it was given.') rightEye!: Acuity | null;
  @Maybe(() => Acuity, 'Likewise.') leftEye!: Acuity | null;
  @Always(() => [EyeTestEnum], 'Those that were done.') tests!: EyeTest[];
  @Always(() => Boolean, 'It was not copied from a letter.') fromMemory!: boolean;
}

@ObjectType({ description: 'The outcome of saving a visit.' })
export class DiaryVisitPayload extends Payload {
  @Maybe(() => DiaryVisit, 'As it now stands.') visit?: DiaryVisit;
}

@InputType({ description: 'An appointment.' })
export class NextVisitInput {
  @Always(() => String, 'Such as 2027-03-01.') date!: string;
  @Maybe(() => Boolean, 'A mail a week before. It needs a confirmed address.') wantsMail?:
    boolean | null;
}

@ObjectType({ description: 'An appointment that is still to come.' })
class NextVisit {
  @Always(() => String, 'Such as 2027-03-01.') date!: string;
  @Always(() => Boolean, 'Whether you asked for a mail.') wantsMail!: boolean;
}

@ObjectType({
  description: 'One person’s eye diary. Only the member who keeps the record reads it.',
})
export class Diary {
  @Always(() => ID, 'Of the person.') id!: string;
  @Always(() => RelationEnum, 'Who it is to you.') relation!: Relation;
  @Maybe(() => String, 'Of a child.') name!: string | null;
  @Always(() => Int, 'The year of birth.') birthYear!: number;
  @Always(() => [PersonVariant], 'From the record.') variants!: PersonVariant[];
  @Always(() => [DiaryVisit], 'Oldest first.') visits!: DiaryVisit[];
  @Maybe(() => NextVisit, 'If one is planned.') nextVisit!: NextVisit | null;
}
