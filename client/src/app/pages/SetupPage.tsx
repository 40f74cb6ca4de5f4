import type { ReactNode } from 'react';
import { SetupForm } from '../../features/account/sign-in/SetupForm';
import { FormPage } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function SetupPage(): ReactNode {
  const t = useText();
  return (
    <FormPage title={t('setup.title')} lead={t('setup.lead')}>
      <SetupForm />
    </FormPage>
  );
}
