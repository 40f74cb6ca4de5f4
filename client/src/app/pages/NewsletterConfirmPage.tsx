import type { ReactNode } from 'react';
import { ConfirmForm } from '../../features/newsletter/link-forms';
import { FormPage } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function NewsletterConfirmPage(): ReactNode {
  const t = useText();
  return (
    <FormPage title={t('newsletter.confirm.title')} lead={t('newsletter.confirm.lead')}>
      <ConfirmForm />
    </FormPage>
  );
}
