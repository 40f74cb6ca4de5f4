import { CONTACT_TOPICS, contactSchema, type ContactTopic } from '@shared/validation/contact';
import { useField } from 'formik';
import { useState, type ReactNode } from 'react';
import { resultOf } from '../../lib/api/payload';
import { EmailField, SelectField, TextField } from '../../lib/forms/fields';
import { Form, SubmitButton } from '../../lib/forms/Form';
import { formValuesOf } from '../../lib/forms/form-values';
import { FormDone } from '../../lib/forms/FormDone';
import { useSession } from '../../lib/session/SessionProvider';
import { useSite } from '../../lib/site/SiteProvider';
import { NewTabLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import { useContactMessageSendMutation } from './Contact.generated';

function TopicNote(): ReactNode {
  const t = useText();
  const [{ value }] = useField<ContactTopic>('topic');
  const { donationUrl } = useSite();
  if (value === 'DONATION' && donationUrl) {
    return (
      <Notice data-testid="topic-note">
        <p>{t('donation.noCards')}</p>
        <NewTabLink href={donationUrl}>{t('members.donate.action')}</NewTabLink>
      </Notice>
    );
  }
  return (
    (value === 'DONATION' || value === 'STUDY') && (
      <Notice data-testid="topic-note">{t(`contact.note.${value}`)}</Notice>
    )
  );
}

export function ContactForm({ prefilled }: { prefilled: object | null }): ReactNode {
  const t = useText();
  const { viewer } = useSession();
  const [send] = useContactMessageSendMutation();
  const [isSent, setSent] = useState(false);
  const known = { name: viewer?.profile?.forename, email: viewer?.email, topic: 'GENERAL' };

  if (isSent)
    return <FormDone heading={t('contact.sent.title')}>{t('contact.sent.body')}</FormDone>;
  return (
    <Form
      schema={contactSchema}
      initialValues={formValuesOf(contactSchema, { ...known, ...prefilled })}
      submit={(input) => resultOf(send({ variables: { input } }))}
      onSuccess={() => setSent(true)}
      failure="contact.failed"
      draftKey="contact"
      testId="contact-form"
    >
      <SelectField
        name="topic"
        label="contact.topic"
        options={CONTACT_TOPICS.map((value) => ({ value, label: t(`contact.topic.${value}`) }))}
      />
      <TopicNote />
      <TextField name="name" label="contact.name" required input={{ autoComplete: 'name' }} />
      <EmailField />
      <TextField
        name="message"
        label="contact.message"
        hint="contact.message.hint"
        required
        rows={5}
      />
      <SubmitButton label={t('contact.submit')} />
    </Form>
  );
}
