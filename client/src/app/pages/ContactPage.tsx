import type { ReactNode } from 'react';
import { ContactForm } from '../../features/contact/ContactForm';
import { FormPage } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { useHandedOver } from '../../lib/useHandedOver';

export default function ContactPage(): ReactNode {
  const t = useText();
  return (
    <FormPage title={t('contact.title')} lead={t('contact.lead')} width={40}>
      <ContactForm prefilled={useHandedOver()} />
    </FormPage>
  );
}
