import 'reflect-metadata';
import { Arg, Field, Int, registerEnumType } from 'type-graphql';

type FieldType = NonNullable<Parameters<typeof Field>[0]>;

/** A non-null field. Types are always spelled out, so that no compiler metadata is needed. */
export const Always = (type: FieldType, description: string): PropertyDecorator =>
  Field(type, { description });

/** A nullable field; in an input, one that may be left out. */
export const Maybe = (type: FieldType, description: string): PropertyDecorator =>
  Field(type, { description, nullable: true });

export const ExpectedVersion = (): ParameterDecorator =>
  Arg('expectedVersion', () => Int, {
    nullable: true,
    description: 'The version you edited. If it has moved on, nothing is saved: EDITED_ELSEWHERE.',
  }) as ParameterDecorator;

export function enumOf(name: string, values: readonly string[], description: string): object {
  const members = Object.fromEntries(values.map((value) => [value, value]));
  registerEnumType(members, { name, description });
  return members;
}
