import { getNullableType, isEnumType, isInputObjectType, isListType } from 'graphql';

const SCALARS = {
  Boolean: true,
  DateTimeISO: '2026-01-01T00:00:00Z',
  Float: 0.5,
  ID: 'x',
  Int: 1,
  JSONObject: {},
  String: 'x',
};

/** A value that GraphQL accepts for this input type, though a service may well refuse it. */
export function sampleOf(wrapped) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return [sampleOf(type.ofType)];
  if (isEnumType(type)) return type.getValues()[0].name;
  if (!isInputObjectType(type)) return SCALARS[type.name];
  const fields = Object.values(type.getFields());
  return Object.fromEntries(fields.map((field) => [field.name, sampleOf(field.type)]));
}

/** The path to every place in a value of this type where a caller can put text. */
export function textPathsOf(wrapped, path = []) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return textPathsOf(type.ofType, [...path, 0]);
  if (!isInputObjectType(type)) return ['String', 'ID'].includes(type.name) ? [path] : [];
  const fields = Object.values(type.getFields());
  return fields.flatMap((field) => textPathsOf(field.type, [...path, field.name]));
}
