import { object, string, type InferType } from 'yup';
import { emailAddress, flag, optionalText, requiredText } from './fields';
import { problem } from './problems';

export const MIN_PASSWORD_LENGTH = 6;
const MAX_PASSWORD_LENGTH = 1024;

/** Taken exactly as typed: spaces count. */
const typedPassword = () =>
  string()
    .required(problem('REQUIRED'))
    .max(MAX_PASSWORD_LENGTH, problem('TOO_LONG', MAX_PASSWORD_LENGTH));

export const newPassword = () =>
  typedPassword().min(MIN_PASSWORD_LENGTH, problem('PASSWORD_TOO_SHORT', MIN_PASSWORD_LENGTH));

export const newPasswordFields = {
  password: newPassword(),
  confirmPassword: typedPassword().test(
    'same',
    problem('PASSWORDS_DIFFER'),
    (value, { parent }) => value === (parent as { password?: string }).password,
  ),
};

export const logInSchema = object({
  email: requiredText(254).lowercase(),
  password: typedPassword(),
  rememberMe: flag(),
});
export type LogInValues = InferType<typeof logInSchema>;

export const emailSchema = object({ email: emailAddress() });
export const emailCorrectionSchema = emailSchema.shape({ password: typedPassword() });
/** The last two are asked for only where the account's address was never proved. */
export const passwordResetSchema = object({
  ...newPasswordFields,
  surname: optionalText(),
  city: optionalText(),
});
export const currentPasswordSchema = object({ password: typedPassword() });
export const adminSchema = object({ email: emailAddress(), ...newPasswordFields });

/** People copy codes with the spaces and dashes that apps print in them. */
const typedCode = () =>
  requiredText(64).transform((code: unknown) =>
    typeof code === 'string' ? code.replace(/[\s-]/g, '').toLowerCase() : code,
  );

export const codeSchema = object({ code: typedCode() });
export const newFactorSchema = object({ name: requiredText(60), password: typedPassword() });
