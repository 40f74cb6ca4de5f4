import Stack from '@mui/material/Stack';
import { signUpSchema } from '@shared/validation/profile';
import type { ReactNode } from 'react';
import { resultOf } from '../../../lib/api/payload';
import { CheckboxField, EmailField, FieldGroup } from '../../../lib/forms/fields';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { formValuesOf } from '../../../lib/forms/form-values';
import { usePaths } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { Row } from '../../../ui/layout';
import { NewTabLink, TextLink } from '../../../ui/links';
import { Notice } from '../../../ui/Notice';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { NewPasswordFields } from '../NewPasswordFields';
import { BLANK_PROFILE, PersonFields, PhoneFields, UserTypeField } from '../profile/profile-fields';
import { useSignUpMutation } from './SignUpForm.generated';

interface Props {
  invitation?: { token: string; prefill: object };
  onCodeSent: (email: string) => void;
}

export function SignUpForm({ invitation, onCodeSent }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const paths = usePaths();
  const { setViewer } = useSession();
  const [signUp] = useSignUpMutation();

  const ifAlreadyMember = (
    <>
      <p>{t('signup.maybeMember')}</p>
      <Row sx={{ columnGap: 3 }}>
        <TextLink to={paths.login}>{t('login.submit')}</TextLink>
        <TextLink to={paths.forgotPassword}>{t('login.forgot')}</TextLink>
      </Row>
    </>
  );

  return (
    <Form
      schema={signUpSchema}
      initialValues={formValuesOf(signUpSchema, { ...BLANK_PROFILE, ...invitation?.prefill })}
      submit={async (input) => ({
        ...(await resultOf(
          signUp({ variables: { input: { ...input, invitation: invitation?.token } } }),
        )),
        email: input.email,
      })}
      onSuccess={({ awaitsCode, email, viewer }) => {
        if (awaitsCode) return onCodeSent(email);
        if (viewer) toast.success(t('signup.success'));
        else toast.error(t('signup.noUser'));
        setViewer(viewer);
      }}
      failure="error.SIGN_UP_REFUSED"
      help={{ SIGN_UP_REFUSED: ifAlreadyMember }}
      draftKey={`sign-up${invitation?.token ?? ''}`}
      testId="signup-form"
    >
      <UserTypeField />
      <Notice heading={t('signup.disclaimer.title')}>{t('signup.disclaimer.body')}</Notice>
      <FieldGroup title={t('signup.required')}>
        <PersonFields />
        <EmailField />
        <NewPasswordFields />
      </FieldGroup>
      <FieldGroup title={t('signup.optional')}>
        <PhoneFields />
      </FieldGroup>
      <FieldGroup title={t('signup.consents')}>
        <Stack spacing={1}>
          <Row sx={{ gap: '0 24px', mb: 1 }}>
            <NewTabLink href={paths.terms}>{t('terms.title')}</NewTabLink>
            <NewTabLink href={paths.privacy}>{t('privacy.title')}</NewTabLink>
          </Row>
          <CheckboxField name="agreedToTerms" label="field.agreedToTerms" required />
          <CheckboxField name="agreedToDisclaimer" label="field.agreedToDisclaimer" required />
          <CheckboxField
            name="receiveNewsletter"
            label="field.receiveNewsletter"
            hint="newsletter.afterConfirming"
          />
        </Stack>
      </FieldGroup>
      <SubmitButton label={t('signup.submit')} />
    </Form>
  );
}
