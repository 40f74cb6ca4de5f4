import type { ReactNode } from 'react';
import { SubscribeForm } from '../../features/newsletter/SubscribeForm';
import { FormPage } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function NewsletterPage(): ReactNode {
  const t = useText();
  return (
    <FormPage title={t('newsletter.title')} lead={t('newsletter.lead')}>
      <SubscribeForm />
    </FormPage>
  );
}
