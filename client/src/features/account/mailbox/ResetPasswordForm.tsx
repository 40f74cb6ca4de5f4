import { passwordResetSchema } from '@shared/validation/credentials';
import { requiredText } from '@shared/validation/fields';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { resultOf } from '../../../lib/api/payload';
import { TextField } from '../../../lib/forms/fields';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { formValuesOf } from '../../../lib/forms/form-values';
import { IncompleteLink } from '../../../lib/forms/IncompleteLink';
import { useLinkToken, usePaths } from '../../../lib/paths';
import { useViewerRefresh } from '../../../lib/session/useViewerRefresh';
import { TextLink } from '../../../ui/links';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { NewPasswordFields } from '../NewPasswordFields';
import { Step } from '../Step';
import { usePasswordResetMutation } from './Mailbox.generated';

const withProfileCheck: typeof passwordResetSchema = passwordResetSchema.shape({
  surname: requiredText(),
  city: requiredText(),
});

export function ResetPasswordForm(): ReactNode {
  const t = useText();
  const toast = useToast();
  const paths = usePaths();
  const token = useLinkToken();
  const navigate = useNavigate();
  const refreshViewer = useViewerRefresh();
  const [reset] = usePasswordResetMutation();
  const [asksProfile, setAsksProfile] = useState(false);
  const newLink = <TextLink to={paths.forgotPassword}>{t('reset.newLink')}</TextLink>;

  return (
    <Form
      schema={asksProfile ? withProfileCheck : passwordResetSchema}
      initialValues={formValuesOf(passwordResetSchema)}
      submit={async (input) => {
        const result = await resultOf(reset({ variables: { input: { ...input, token } } }));
        if (result.userErrors[0]?.code !== 'PROFILE_CHECK_NEEDED') return result;
        // She has made no mistake, so this is one more step and not an error.
        setAsksProfile(true);
      }}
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
      {asksProfile && (
        <Step title={t('reset.check.title')}>
          <p>{t('error.PROFILE_CHECK_NEEDED')}</p>
          <TextField name="surname" label="field.surname" required />
          <TextField name="city" label="field.city" required />
          <div>
            <p>{t('reset.check.notMine')}</p>
            <TextLink to={paths.signup}>{t('signup.title')}</TextLink>
          </div>
        </Step>
      )}
      <SubmitButton label={t('reset.submit')} />
    </Form>
  );
}
