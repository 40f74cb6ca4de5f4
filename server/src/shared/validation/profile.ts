import { isSupportedCountry } from 'libphonenumber-js/max';
import { object, type AnySchema, type InferType } from 'yup';
import { LANGUAGES } from '../languages';
import { newPasswordFields } from './credentials';
import {
  choice,
  emailAddress,
  flag,
  optionalChoice,
  optionalText,
  requiredText,
  wholeNumber,
} from './fields';
import { callingCodeOf, DEFAULT_PHONE_CODE, isCallingCode, readPhone } from './phone';
import { problem } from './problems';

/** AFFECTED is an adult who has the condition herself. */
export const USER_TYPES = ['PARENT', 'AFFECTED', 'SPECIALIST'] as const;
export type UserType = (typeof USER_TYPES)[number];

export const TITLES = ['MR', 'MRS', 'MS', 'DR', 'PROF', 'MD'] as const;
export type Title = (typeof TITLES)[number];

const FIRST_YEAR_OF_BIRTH = 1900;

/** A field that one kind of member must fill in, and that is dropped for the others. */
function onlyFor<Field extends AnySchema>(userType: UserType, field: () => Field): Field {
  return field().when('userType', ([chosen]) =>
    chosen === userType
      ? (field().required(problem('REQUIRED')) as AnySchema)
      : (field().transform(() => null) as AnySchema),
  );
}

/** The limit is read at each use, as the current year moves on under a running server. */
export function yearOfBirth() {
  const thisYear = (): number => new Date().getFullYear();
  const message = () => problem('INVALID_YEAR', thisYear())();
  return wholeNumber(FIRST_YEAR_OF_BIRTH, Infinity, 'INVALID_YEAR')
    .typeError(message)
    .integer(message)
    .min(FIRST_YEAR_OF_BIRTH, message)
    .test('past', message, (year) => !year || year <= thisYear());
}

export const optionalCountryCode = () =>
  optionalText()
    .uppercase()
    .test('country', problem('INVALID_CHOICE'), (code) => !code || isSupportedCountry(code));

/** The one that is `stored` passes as it is, or it would stand in the way of every other change. */
const phoneNumber = (stored: Record<string, unknown> = {}) =>
  optionalText(40).test('phone', problem('INVALID_PHONE'), (typed, { parent }) => {
    const { phoneCountryCode, country } = parent as { phoneCountryCode: string; country: string };
    if (typed === stored.phoneNumber && phoneCountryCode === stored.phoneCountryCode) return true;
    return !typed || readPhone(typed, phoneCountryCode, country) !== undefined;
  });

const profileFields = {
  userType: choice(USER_TYPES),
  title: choice(TITLES),
  forename: requiredText(),
  surname: requiredText(),
  childName: onlyFor('PARENT', optionalText),
  yearOfBirth: onlyFor('PARENT', yearOfBirth),
  organization: onlyFor('SPECIALIST', optionalText),
  country: optionalCountryCode().required(problem('REQUIRED')),
  city: requiredText(),
  phoneCountryCode: optionalText()
    .transform((code: string | null) => code?.replace(/^\+?/, '+') ?? undefined)
    .when('country', ([country], code) =>
      code.default(callingCodeOf(String(country)) ?? DEFAULT_PHONE_CODE),
    )
    .required(problem('REQUIRED'))
    .test('code', problem('INVALID_PHONE_CODE'), isCallingCode),
  phoneNumber: phoneNumber(),
  receiveNewsletter: flag(),
};

export const profileSchema = object({ ...profileFields, language: optionalChoice(LANGUAGES) });
export type ProfileValues = InferType<typeof profileSchema>;

/** Either both of the child's fields or neither. */
function childField<Field extends AnySchema>(field: () => Field, other: string): Field {
  return field().when('userType', ([chosen], known: AnySchema) =>
    chosen === 'PARENT'
      ? known.test(
          'paired',
          problem('REQUIRED'),
          (value, { parent }) => value !== null || !(parent as Record<string, unknown>)[other],
        )
      : known.transform(() => null),
  );
}

/** Of a parent who has deleted the child that her profile showed. She need not name another. */
const childlessProfileSchema = profileSchema.shape({
  childName: childField(optionalText, 'yearOfBirth'),
  yearOfBirth: childField(yearOfBirth, 'childName'),
});

export const needsChild = (stored: Record<string, unknown>): boolean =>
  stored.userType !== 'PARENT' || Boolean(stored.childName);

export const profileSchemaFor = (stored: Record<string, unknown>): typeof profileSchema =>
  (needsChild(stored) ? profileSchema : childlessProfileSchema).shape({
    phoneNumber: phoneNumber(stored),
  });

const consent = () => flag().oneOf([true], problem('CONSENT_REQUIRED'));

export const signUpSchema = object({
  ...profileFields,
  email: emailAddress(),
  ...newPasswordFields,
  agreedToTerms: consent(),
  agreedToDisclaimer: consent(),
});
