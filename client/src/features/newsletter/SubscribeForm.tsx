import { emailSchema } from '@shared/validation/credentials';
import { useFormikContext } from 'formik';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { resultOf } from '../../lib/api/payload';
import { EmailField } from '../../lib/forms/fields';
import { Form, SubmitButton } from '../../lib/forms/Form';
import { FormDone } from '../../lib/forms/FormDone';
import { usePaths } from '../../lib/paths';
import { useHandedOver } from '../../lib/useHandedOver';
import { TextLink } from '../../ui/links';
import { useText } from '../../ui/useText';
import { useNewsletterSubscribeMutation } from './Subscription.generated';

/** She has already pressed Subscribe in the footer, which has no API client of its own. */
function SubmitFromFooter(): null {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const { submitForm } = useFormikContext();
  const isHandled = useRef(false);

  const submit = useEffectEvent(async () => {
    // Forgotten first, so that a reload or the Back button does not send it again.
    await navigate(pathname, { replace: true });
    await submitForm();
  });
  useEffect(() => {
    if (isHandled.current) return;
    isHandled.current = true;
    void submit();
  }, []);
  return null;
}

export function SubscribeForm(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const [subscribe] = useNewsletterSubscribeMutation();
  const handedOver = useHandedOver<{ email?: string }>()?.email;
  const [fromFooter, setFromFooter] = useState('');
  if (handedOver && !fromFooter) setFromFooter(handedOver);
  const [sentTo, setSentTo] = useState<string>();

  async function send({ email }: { email: string }) {
    return { ...(await resultOf(subscribe({ variables: { email } }))), email };
  }

  if (sentTo) {
    return (
      <FormDone heading={t('newsletter.sent.title')}>
        {t('newsletter.sent.body', { email: sentTo })}
      </FormDone>
    );
  }
  return (
    <Form
      key={fromFooter}
      schema={emailSchema}
      initialValues={{ email: fromFooter }}
      submit={send}
      onSuccess={({ email }) => setSentTo(email)}
      failure="newsletter.failed"
      // The address that she has just typed in the footer comes before any earlier one.
      draftKey={fromFooter ? undefined : 'newsletter'}
    >
      {fromFooter && <SubmitFromFooter />}
      <EmailField />
      <SubmitButton label={t('newsletter.subscribe')} />
      <TextLink to={paths.privacy}>{t('privacy.title')}</TextLink>
    </Form>
  );
}
