import { Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { translatedInputOf, TranslatedText } from '../../../platform/graphql/localized';
import { pageOf } from '../../../platform/graphql/page';
import { Payload } from '../../../platform/graphql/payload';
import { STUDY_ANSWERS, type StudyAnswer } from '../../../shared/validation/study';
import { RegisterFamily } from '../register/register.types';

export const StudyAnswerEnum = enumOf(
  'StudyAnswer',
  STUDY_ANSWERS,
  'INTERESTED lets the admins pass your name and address to the organiser. It is not enrolment.',
);

@InputType()
class StudyWordsInput {
  @Maybe(() => String, 'The study’s name.') title?: string | null;
  @Maybe(() => String, 'Plain text, at most 5,000 characters.') body?: string | null;
}

@InputType({
  description: 'An invitation, and whom it is for. In an update, a field left out keeps its value.',
})
export class StudyInput extends translatedInputOf('Study', StudyWordsInput) {
  @Maybe(() => String, 'Who runs it. Required, and fixed once anyone is invited.') organiser?:
    string | null;
  @Maybe(() => String, 'The study’s own page.') url?: string | null;
  @Maybe(() => [String], 'ISO 3166-1 codes. None means any country.') countries?: string[] | null;
  @Maybe(() => Int, 'The earliest year of birth.') bornFrom?: number | null;
  @Maybe(() => Int, 'The latest year of birth.') bornTo?: number | null;
  @Maybe(() => Boolean, 'Only the genetically confirmed.') confirmedOnly?: boolean | null;
  @Maybe(() => Int, 'The lowest age reached this year.') ageFrom?: number | null;
  @Maybe(() => Int, 'The highest.') ageTo?: number | null;
  @Maybe(
    () => Float,
    'The lowest logMAR of the better eye: 0.3, 0.5, 1 or 1.3. With either bound, only those who agreed to it match.',
  )
  acuityFrom?: number | null;
  @Maybe(() => Float, 'Its logMAR is below this.') acuityTo?: number | null;
  @Maybe(() => Boolean, 'Whether families are asked for their diaries. Once sent, it stays on.')
  asksForDiaries?: boolean | null;
}

@ObjectType({ description: 'An invitation in one language.' })
class StudyText {
  @Always(() => String, 'en, ru or pt.') language!: string;
  @Always(() => String, 'The study’s name.') title!: string;
  @Always(() => String, 'Plain text.') body!: string;
}

@ObjectType({ description: 'How many families a study has reached, and could reach now.' })
export class StudyAudience {
  @Always(() => Int, 'Those whom `studySend` would invite now.') toInvite!: number;
  @Always(() => Int, 'Those of them with no current text in their language.')
  withoutTranslation!: number;
  @Always(() => Int, 'Those kept back only by an unconfirmed address.') unconfirmed!: number;
  @Always(() => Int, 'Those already invited.') invited!: number;
  @Always(() => Int, 'Those who said yes.') interested!: number;
  @Always(() => Int, 'Those who said no.') declined!: number;
  @Always(() => Int, 'People whose diaries are shared with it now.') diaries!: number;
}

@ObjectType({ description: 'A study whose invitation the admins forward.' })
export class Study extends TranslatedText {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Int, 'Goes up with each edit.') version!: number;
  @Always(() => String, 'Who runs it.') organiser!: string;
  @Maybe(() => String, 'The study’s own page.') url!: string | null;
  @Always(() => String, 'Its name, in the original.') title!: string;
  @Always(() => String, 'The invitation, in the original.') body!: string;
  @Always(() => [String], 'Empty for any country.') countries!: string[];
  @Maybe(() => Int, 'The earliest year of birth.') bornFrom!: number | null;
  @Maybe(() => Int, 'The latest year of birth.') bornTo!: number | null;
  @Always(() => Boolean, 'Whether it is only for the genetically confirmed.')
  confirmedOnly!: boolean;
  @Maybe(() => Int, 'The lowest age reached this year.') ageFrom!: number | null;
  @Maybe(() => Int, 'The highest.') ageTo!: number | null;
  @Maybe(
    () => Float,
    'The lowest logMAR of the better eye: 0.3, 0.5, 1 or 1.3. With either bound, only those who agreed to it match.',
  )
  acuityFrom!: number | null;
  @Maybe(() => Float, 'Its logMAR is below this.') acuityTo!: number | null;
  @Always(() => Boolean, 'Whether families are asked for their diaries.') asksForDiaries!: boolean;
  @Maybe(() => Date, 'When the first family was invited.') sentAt!: Date | null;
  @Always(() => Boolean, 'A closed study invites nobody, and takes no yes.') closed!: boolean;
}

export const StudyPage = pageOf(Study);

@ObjectType({ description: 'The outcome of saving a study.' })
export class StudyPayload extends Payload {
  @Maybe(() => Study, 'As it now stands.') study?: Study;
}

@ObjectType({ description: 'The outcome of sending a study’s invitation.' })
export class StudySendPayload extends Payload {
  @Maybe(() => Int, 'How many families this call invited.') invited?: number;
}

@ObjectType({ description: 'A family that asked to be introduced to a study’s organiser.' })
export class InterestedFamily {
  @Always(() => ID, 'Of the invitation.') id!: string;
  @Maybe(() => Date, 'When she said yes.') answeredAt!: Date | null;
  @Always(() => RegisterFamily, 'Whom to introduce.') family!: RegisterFamily;
}

export const InterestedFamilyPage = pageOf(InterestedFamily);

@ObjectType({ description: 'Someone whose diary a study asks for.' })
export class AskedDiary {
  @Always(() => ID, 'Of the person.') personId!: string;
  @Always(() => String, 'Their name and year of birth, in your language.') label!: string;
  @Always(() => Boolean, 'Whether you have said yes.') isShared!: boolean;
  @Always(() => Boolean, 'If so, only they can say yes, from their own account.') isOfAge!: boolean;
}

@ObjectType({ description: 'An invitation to you.' })
export class StudyInvitation {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When it was sent.') createdAt!: Date;
  @Always(() => String, 'Who runs the study.') organiser!: string;
  @Maybe(() => String, 'The study’s own page.') url!: string | null;
  @Always(() => StudyText, 'In your language, else in English, else the original.')
  text!: StudyText;
  @Always(() => Int, 'Of the study. Goes up with each edit.') version!: number;
  @Always(() => Boolean, 'If so, it takes no new yes.') closed!: boolean;
  @Maybe(() => StudyAnswerEnum, 'Null until you answer.') answer!: StudyAnswer | null;
  @Always(() => [AskedDiary], 'Empty unless the study asks for diaries.') diaries!: AskedDiary[];
}
