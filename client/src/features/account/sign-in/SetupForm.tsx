import { adminSchema } from '@shared/validation/credentials';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { resultOf } from '../../../lib/api/payload';
import { EmailField } from '../../../lib/forms/fields';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { formValuesOf } from '../../../lib/forms/form-values';
import { IncompleteLink } from '../../../lib/forms/IncompleteLink';
import { useLinkToken, usePaths } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { NewPasswordFields } from '../NewPasswordFields';
import { useAdminSetUpMutation } from './SetupForm.generated';

export function SetupForm(): ReactNode {
  const t = useText();
  const toast = useToast();
  const paths = usePaths();
  const token = useLinkToken();
  const navigate = useNavigate();
  const { setViewer } = useSession();
  const [setUp] = useAdminSetUpMutation();

  return (
    <Form
      schema={adminSchema}
      initialValues={formValuesOf(adminSchema)}
      submit={(input) => resultOf(setUp({ variables: { input: { ...input, token } } }))}
      onSuccess={({ viewer }) => {
        setViewer(viewer);
        toast.success(t('signup.success'));
        void navigate(paths.admin, { replace: true });
      }}
      failure="error.SIGN_UP_REFUSED"
      help={{ INVALID_LINK: <p>{t('setup.linkHelp')}</p> }}
      testId="setup-form"
    >
      <IncompleteLink>{t('setup.linkHelp')}</IncompleteLink>
      <EmailField />
      <NewPasswordFields />
      <SubmitButton label={t('setup.submit')} />
    </Form>
  );
}
