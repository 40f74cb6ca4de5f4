import { ObjectType } from 'type-graphql';
import { Always } from '../../platform/graphql/fields';
import { ClassChange } from '../variants';

@ObjectType({ description: 'What the library has newly said of your family’s variants.' })
export class VariantNotices {
  @Always(() => Boolean, 'Whether you have asked to be told.') isOn!: boolean;
  @Always(() => [String], 'The variants that can be followed: those saved with a DNA name.')
  names!: string[];
  @Always(() => [ClassChange], 'Since you asked, newest first.') changes!: ClassChange[];
}
