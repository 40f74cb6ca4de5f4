import type { ReactNode } from 'react';
import { UnsubscribeForm } from '../../features/newsletter/link-forms';
import { FormPage } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function UnsubscribePage(): ReactNode {
  const t = useText();
  return (
    <FormPage title={t('newsletter.unsubscribe.title')}>
      <UnsubscribeForm />
    </FormPage>
  );
}
