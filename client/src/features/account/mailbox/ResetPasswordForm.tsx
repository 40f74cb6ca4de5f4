import { newPasswordSchema } from '@shared/validation/credentials';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { resultOf } from '../../../lib/api/payload';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { formValuesOf } from '../../../lib/forms/form-values';
import { IncompleteLink } from '../../../lib/forms/IncompleteLink';
import { useLinkToken, usePaths } from '../../../lib/paths';
import { useViewerRefresh } from '../../../lib/session/useViewerRefresh';
import { TextLink } from '../../../ui/links';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { NewPasswordFields } from '../NewPasswordFields';
import { usePasswordResetMutation } from './Mailbox.generated';

export function ResetPasswordForm(): ReactNode {
  const t = useText();
  const toast = useToast();
  const paths = usePaths();
  const token = useLinkToken();
  const navigate = useNavigate();
  const refreshViewer = useViewerRefresh();
  const [reset] = usePasswordResetMutation();
  const newLink = <TextLink to={paths.forgotPassword}>{t('reset.newLink')}</TextLink>;

  return (
    <Form
      schema={newPasswordSchema}
      initialValues={formValuesOf(newPasswordSchema)}
      submit={(input) => resultOf(reset({ variables: { input: { ...input, token } } }))}
      onSuccess={() => {
        toast.success(t('reset.done.body'), t('reset.done.title'));
        // If she was logged in here, that session has just ended too.
        void refreshViewer().then(() => navigate(paths.login, { replace: true }));
      }}
      failure="reset.failed"
      help={{ INVALID_LINK: newLink }}
      testId="reset-form"
    >
      <IncompleteLink>{newLink}</IncompleteLink>
      <NewPasswordFields label="field.newPassword" />
      <SubmitButton label={t('reset.submit')} />
    </Form>
  );
}
