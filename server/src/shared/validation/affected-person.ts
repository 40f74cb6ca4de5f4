import { array, object, type AnySchema, type InferType } from 'yup';
import { choice, flag, optionalChoice, optionalText, requiredText } from './fields';
import { problem } from './problems';
import { optionalCountryCode, yearOfBirth } from './profile';

export const RELATIONS = ['CHILD', 'SELF'] as const;
export type Relation = (typeof RELATIONS)[number];

export const CONFIRMATIONS = ['YES', 'NO', 'UNSURE'] as const;
export type Confirmation = (typeof CONFIRMATIONS)[number];

/** What a member can agree to for one person. Keeping the record needs none of them. */
export const PERSON_PURPOSES = ['STUDY_REGISTER', 'STUDY_CONTACT', 'STUDY_ACUITY'] as const;
export type PersonPurpose = (typeof PERSON_PURPOSES)[number];

export const ADULT_AGE = 18;
export const HANDOVER_DAYS = 14;

export const MAX_PEOPLE_IN_FAMILY = 10;
export const VARIANT_FIELDS = ['firstVariant', 'secondVariant'] as const;

/** What a member can confirm of a variant that the person has, or may have. */
export const COPIES = ['ONE_COPY', 'BOTH_COPIES', 'UNKNOWN'] as const;
export type Copies = (typeof COPIES)[number];

const MAX_VARIANTS = 20;

export const confirmedVariantsSchema = object({
  variants: array(object({ name: requiredText(), copies: choice(COPIES) }))
    .transform((variants: unknown) => variants ?? [])
    .max(MAX_VARIANTS, problem('TOO_MANY_VARIANTS', MAX_VARIANTS))
    .default([]),
});

/** Optional in her own record, but the register counts people by it. */
const neededInRegister = <Field extends AnySchema>(field: Field): Field =>
  field.when('agreedToRegister', ([agreed], known: AnySchema) =>
    agreed === true ? (known.required(problem('REQUIRED')) as AnySchema) : known,
  );

export const affectedPersonSchema = object({
  relation: choice(RELATIONS),
  name: optionalText().when('relation', ([relation], name) =>
    relation === 'SELF' ? name.transform(() => null) : name,
  ),
  birthYear: yearOfBirth().required(problem('REQUIRED')),
  country: neededInRegister(optionalCountryCode()),
  geneticallyConfirmed: neededInRegister(optionalChoice(CONFIRMATIONS)),
  firstVariant: optionalText(),
  secondVariant: optionalText(),
  agreedToRegister: flag().test(
    'contact',
    problem('REGISTER_CONSENT_REQUIRED'),
    (agreed, { parent }) => agreed || !(parent as { agreedToContact: boolean }).agreedToContact,
  ),
  agreedToContact: flag(),
  agreedToAcuity: flag(),
});
export type AffectedPersonValues = InferType<typeof affectedPersonSchema>;

/** For the form whose point is to join the register. */
export const registeredPersonSchema = affectedPersonSchema.shape({
  agreedToRegister: flag().oneOf([true], problem('REGISTER_CONSENT_REQUIRED')),
});

export const sameChildSchema = object({
  duplicateId: requiredText(),
  name: optionalText(),
  birthYear: yearOfBirth().required(problem('REQUIRED')),
});

/** The consents as the form's ticks. */
export function ticksOf(
  consents: readonly PersonPurpose[],
): Pick<AffectedPersonValues, 'agreedToRegister' | 'agreedToContact' | 'agreedToAcuity'> {
  return {
    agreedToRegister: consents.includes('STUDY_REGISTER'),
    agreedToContact: consents.includes('STUDY_CONTACT'),
    agreedToAcuity: consents.includes('STUDY_ACUITY'),
  };
}
