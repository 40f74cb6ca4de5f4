import type { ReactNode } from 'react';
import { VerifyEmailForm } from '../../features/account/mailbox/VerifyEmailForm';
import { usePaths } from '../../lib/paths';
import { FormPage } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function VerifyEmailPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <FormPage title={t('verify.title')} back={{ to: paths.dashboard, label: t('dashboard.back') }}>
      <VerifyEmailForm />
    </FormPage>
  );
}
