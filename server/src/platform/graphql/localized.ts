import { GraphQLJSONObject } from 'graphql-scalars';
import { ID, InputType, Int, ObjectType, type ClassType } from 'type-graphql';
import { Always, enumOf, Maybe } from './fields';

/** The base of every type that holds text chosen by the Accept-Language header. */
@ObjectType()
export abstract class LocalizedText {
  @Maybe(() => String, 'The language this text is in: en, ru or pt. Null if it is not known.')
  language!: string | null;
}

const TranslationStatus = enumOf(
  'TranslationStatus',
  ['CURRENT', 'OUTDATED', 'MISSING'],
  'Readers never get a translation that is not CURRENT.',
);

@ObjectType({ description: 'A translation, as its editor sees it.' })
export class Translation {
  @Always(() => String, 'en, ru or pt.') language!: string;
  @Always(() => TranslationStatus, 'OUTDATED once the original has been edited.') status!: string;
  @Maybe(() => GraphQLJSONObject, 'Its words, by field.') text!: object | null;
  @Maybe(() => GraphQLJSONObject, 'The original that it was made from.') madeFrom!: object | null;
}

/** The base of every type whose words an editor writes and translates. */
@ObjectType()
export abstract class TranslatedText {
  @Always(() => String, 'The language it is written in: en, ru or pt.') originalLanguage!: string;
  @Always(() => [Translation], 'One for each other language.') translations!: Translation[];
}

/** The base of such a type's input: the original's `words`, and the same in each other language. */
export function translatedInputOf(name: string, words: ClassType): ClassType {
  @InputType(`${name}TranslationInput`, {
    description: 'The words in another language. Left out, they are kept; null or blank, removed.',
  })
  class TranslationInput extends words {
    @Maybe(() => Boolean, 'It is unchanged, and true to the new original.')
    stillHolds?: boolean | null;
  }

  @InputType(`${name}InAllLanguages`)
  class TranslatedInput extends words {
    @Maybe(() => String, 'Of the words at this level: en, ru or pt. A new record’s default is en.')
    originalLanguage?: string | null;
    @Maybe(() => Boolean, 'If false, this edit of the original outdates no translation.')
    meaningChanged?: boolean | null;
    @Maybe(() => TranslationInput, 'In English.') en?: TranslationInput | null;
    @Maybe(() => TranslationInput, 'In Russian.') ru?: TranslationInput | null;
    @Maybe(() => TranslationInput, 'In Brazilian Portuguese.') pt?: TranslationInput | null;
  }
  return TranslatedInput;
}

@ObjectType({ description: 'That a clinician read a text; or, for a legal page, a lawyer.' })
export class Review {
  @Always(() => String, 'The language that was read: en, ru or pt.') language!: string;
  @Always(() => String, 'Who read it.') reviewer!: string;
  @Always(() => String, 'A calendar date: YYYY[-MM[-DD]].') reviewedOn!: string;
  @Always(() => Boolean, 'False once that text has been edited.') holds!: boolean;
}

@InputType({ description: 'Who read a text, when, and in which languages.' })
export class ReviewInput {
  @Always(() => String, 'Shown to readers.') reviewer!: string;
  @Always(() => String, 'A calendar date: YYYY[-MM[-DD]].') reviewedOn!: string;
  @Always(() => [String], 'Of en, ru and pt.') languages!: string[];
}

@InputType({ description: 'A record as you saw it. If it has moved on: EDITED_ELSEWHERE.' })
export class SeenRecord {
  @Always(() => ID, 'Its id.') id!: string;
  @Always(() => Int, 'Its version.') version!: number;
}
