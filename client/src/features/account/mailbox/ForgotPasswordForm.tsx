import { emailSchema } from '@shared/validation/credentials';
import { useState, type ReactNode } from 'react';
import { resultOf } from '../../../lib/api/payload';
import { EmailField } from '../../../lib/forms/fields';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { FormDone } from '../../../lib/forms/FormDone';
import { usePaths } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { useHandedOver } from '../../../lib/useHandedOver';
import { LinkButton } from '../../../ui/links';
import { useText } from '../../../ui/useText';
import { usePasswordResetRequestMutation } from './Mailbox.generated';

export function ForgotPasswordForm(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { viewer } = useSession();
  const typedAtLogin = useHandedOver();
  const [request] = usePasswordResetRequestMutation();
  const [isSent, setSent] = useState(false);

  return (
    <>
      {isSent ? (
        <FormDone heading={t('forgot.sent.title')}>{t('forgot.sent.body')}</FormDone>
      ) : (
        <Form
          schema={emailSchema}
          initialValues={{ email: viewer?.email ?? '', ...typedAtLogin }}
          submit={(variables) => resultOf(request({ variables }))}
          onSuccess={() => setSent(true)}
          failure="forgot.failed"
          testId="forgot-form"
        >
          <EmailField />
          <SubmitButton label={t('forgot.submit')} />
        </Form>
      )}
      <LinkButton
        to={viewer ? paths.dashboard : paths.login}
        variant={isSent ? 'contained' : 'text'}
        data-testid="back"
      >
        {t(viewer ? 'dashboard.back' : 'login.back')}
      </LinkButton>
    </>
  );
}
