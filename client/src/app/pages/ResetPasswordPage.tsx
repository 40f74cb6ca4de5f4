import type { ReactNode } from 'react';
import { ResetPasswordForm } from '../../features/account/mailbox/ResetPasswordForm';
import { FormPage } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function ResetPasswordPage(): ReactNode {
  const t = useText();
  return (
    <FormPage title={t('reset.title')} lead={t('reset.lead')}>
      <ResetPasswordForm />
    </FormPage>
  );
}
