import { ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { Payload } from '../../../platform/graphql/payload';
import { NUMBER_PURPOSES } from '../../../shared/validation/emergency-number';
import type { NumberPurpose } from '../answering';

const PurposeEnum = enumOf('EmergencyNumberPurpose', NUMBER_PURPOSES, 'What a number is for.');

@ObjectType({ description: 'A phone number that the assistant gives with urgent guidance.' })
export class EmergencyNumber {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'An ISO 3166-1 code, such as BR.') country!: string;
  @Always(() => PurposeEnum, 'What it is for.') purpose!: NumberPurpose;
  @Always(() => String, 'As it is dialled in that country.') number!: string;
  @Maybe(() => String, 'The name of the service.') name!: string | null;
  @Always(() => Int, 'Grows by one with each edit.') version!: number;
}

@InputType({ description: 'In an update, a field left out keeps its value, and null clears it.' })
export class EmergencyNumberInput {
  @Maybe(() => String, 'Required. An ISO 3166-1 code.') country?: string | null;
  @Maybe(() => PurposeEnum, 'Required.') purpose?: NumberPurpose | null;
  @Maybe(() => String, 'Required.') number?: string | null;
  @Maybe(() => String, 'The name of the service.') name?: string | null;
}

@ObjectType({ description: 'The outcome of saving an emergency number.' })
export class EmergencyNumberPayload extends Payload {
  @Maybe(() => EmergencyNumber, 'The number as it now is.') emergencyNumber?: EmergencyNumber;
}
