import { GraphQLJSONObject } from 'graphql-scalars';
import { ID, InputType, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { Payload } from '../../../platform/graphql/payload';
import { FACTOR_KINDS, type FactorKind } from './second-factor.entity';

export const FactorKindEnum = enumOf(
  'SecondFactorKind',
  FACTOR_KINDS,
  'An authenticator app (TOTP) or a passkey.',
);

@ObjectType({ description: 'Something that is asked for after your password.' })
export class SecondFactor {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => FactorKindEnum, 'App or passkey.') kind!: FactorKind;
  @Always(() => String, 'The name you gave it.') name!: string;
  @Always(() => Date, 'When it was added.') createdAt!: Date;
  @Maybe(() => Date, 'When it last let you in.') lastUsedAt!: Date | null;
}

@InputType({ description: 'The start of adding a second factor.' })
export class NewFactorInput {
  @Always(() => String, 'A name to know it by.') name!: string;
  @Always(() => String, 'Your current password.') password!: string;
}

@ObjectType({ description: 'An authenticator app that is being added.' })
export class TotpEnrolment {
  @Always(() => ID, 'Pass this to totpEnrolVerify.') id!: string;
  @Always(() => String, 'In base32, for typing by hand.') secret!: string;
  @Always(() => String, 'The otpauth:// address, for a QR code.') uri!: string;
}

@ObjectType({ description: 'A passkey that is being added.' })
export class PasskeyEnrolment {
  @Always(() => ID, 'Pass this to passkeyEnrolVerify.') id!: string;
  @Always(() => GraphQLJSONObject, 'PublicKeyCredentialCreationOptionsJSON.') options!: object;
}

@ObjectType({ description: 'The outcome of starting to add an authenticator app.' })
export class TotpEnrolPayload extends Payload {
  @Maybe(() => TotpEnrolment, 'What the app needs.') enrolment?: TotpEnrolment;
}

@ObjectType({ description: 'The outcome of starting to add a passkey.' })
export class PasskeyEnrolPayload extends Payload {
  @Maybe(() => PasskeyEnrolment, 'What the browser needs.') enrolment?: PasskeyEnrolment;
}

@ObjectType({ description: 'The outcome of asking to log in with a passkey.' })
export class PasskeyChallengePayload extends Payload {
  @Maybe(() => GraphQLJSONObject, 'PublicKeyCredentialRequestOptionsJSON.') options?: object;
}

@ObjectType({ description: 'The outcome of a change that may issue recovery codes.' })
export class RecoveryCodesPayload extends Payload {
  @Always(() => [String], 'Shown only now. Empty if the earlier ones still hold.')
  recoveryCodes!: string[];
}
