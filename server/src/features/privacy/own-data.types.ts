import { ID, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';
import { Payload } from '../../platform/graphql/payload';
import { CONSENT_WORDINGS, type ConsentPurpose } from '../../platform/privacy/consent.entity';

const PurposeEnum = enumOf(
  'ConsentPurpose',
  Object.keys(CONSENT_WORDINGS),
  'What can be agreed to. More may be added.',
);

@ObjectType({ description: 'A consent given or withdrawn. It is never edited.' })
export class Consent {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When she decided.') createdAt!: Date;
  @Always(() => PurposeEnum, 'What it was for.') purpose!: ConsentPurpose;
  @Maybe(() => String, 'The person or study that it is about, in your language.')
  aboutName!: string | null;
  @Always(() => Boolean, 'False for a withdrawal.') granted!: boolean;
  @Always(() => String, 'The words that she was shown.') wording!: string;
  @Always(() => String, 'The version of the documents named, or a fingerprint of the wording.')
  textVersion!: string;
  @Always(() => String, 'The language of the wording: en, ru or pt.') language!: string;
}

@ObjectType({ description: 'The outcome of asking for your data.' })
export class PersonalDataPayload extends Payload {
  @Maybe(() => String, 'Everything held about you, as a JSON document.') json?: string;
}
