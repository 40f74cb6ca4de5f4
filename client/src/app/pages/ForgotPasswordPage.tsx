import type { ReactNode } from 'react';
import { ForgotPasswordForm } from '../../features/account/mailbox/ForgotPasswordForm';
import { FormPage } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function ForgotPasswordPage(): ReactNode {
  const t = useText();
  return (
    <FormPage title={t('forgot.title')} lead={t('forgot.lead')}>
      <ForgotPasswordForm />
    </FormPage>
  );
}
