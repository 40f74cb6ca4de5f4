import { logInSchema } from '@shared/validation/credentials';
import { useState, type ReactNode } from 'react';
import { resultOf } from '../../../lib/api/payload';
import { CheckboxField, EmailField } from '../../../lib/forms/fields';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { usePaths } from '../../../lib/paths';
import { useSession, type Viewer } from '../../../lib/session/SessionProvider';
import { Row } from '../../../ui/layout';
import { TextLink } from '../../../ui/links';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { CurrentPasswordField } from '../password-fields';
import { useLogInMutation } from './LogInForm.generated';
import { SecondStep } from './SecondStep';

export function LogInForm(): ReactNode {
  const t = useText();
  const toast = useToast();
  const paths = usePaths();
  const { setViewer } = useSession();
  const [logIn] = useLogInMutation();
  const [factors, setFactors] = useState<string[]>([]);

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
        <TextLink to={paths.forgotPassword} data-testid="forgot-password">
          {t('login.forgot')}
        </TextLink>
      </Row>
      <SubmitButton label={t('login.submit')} />
    </Form>
  );
}
