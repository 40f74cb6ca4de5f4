import { logInSchema } from '@shared/validation/credentials';
import { useField } from 'formik';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { resultOf } from '../../../lib/api/payload';
import { CheckboxField, EmailField } from '../../../lib/forms/fields';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { CurrentPasswordField } from '../../../lib/forms/PasswordField';
import { usePaths } from '../../../lib/paths';
import { useSession, type Viewer } from '../../../lib/session/SessionProvider';
import { useHandedOver } from '../../../lib/useHandedOver';
import { Row } from '../../../ui/layout';
import { TextLink } from '../../../ui/links';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { useLogInMutation } from './LogInForm.generated';
import { SecondStep } from './SecondStep';

function ForgotPasswordLink(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const [{ value: email }] = useField<string>('email');
  return (
    <TextLink to={paths.forgotPassword} state={{ email }} data-testid="forgot-password">
      {t('login.forgot')}
    </TextLink>
  );
}

export function LogInForm(): ReactNode {
  const t = useText();
  const toast = useToast();
  const { setViewer } = useSession();
  const [logIn] = useLogInMutation();
  const navigate = useNavigate();
  const { search } = useLocation();
  // In the history, as a phone may reload this page while she is in her authenticator app.
  const factors = useHandedOver<{ factors?: string[] }>()?.factors ?? [];
  const setFactors = (pending: string[]): void =>
    void navigate({ search }, { state: { factors: pending }, replace: true });

  function enter(viewer: Viewer | null): void {
    toast.success(t('login.success'));
    setViewer(viewer);
  }

  if (factors.length > 0) {
    return <SecondStep factors={factors} onVerified={enter} onBack={() => setFactors([])} />;
  }
  return (
    <Form
      schema={logInSchema}
      initialValues={{ email: '', password: '', rememberMe: true }}
      submit={(input) => resultOf(logIn({ variables: { input } }))}
      onSuccess={({ viewer, pendingFactors }) =>
        viewer ? enter(viewer) : setFactors(pendingFactors)
      }
      failure="login.failed"
      testId="login-form"
    >
      <EmailField />
      <CurrentPasswordField />
      <Row sx={{ justifyContent: 'space-between' }}>
        <CheckboxField name="rememberMe" label="field.rememberMe" />
        <ForgotPasswordLink />
      </Row>
      <SubmitButton label={t('login.submit')} />
    </Form>
  );
}
