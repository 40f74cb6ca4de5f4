import { useState, type ReactNode } from 'react';
import { object } from 'yup';
import { resultOf, type Payload } from '../../lib/api/payload';
import { Form, SubmitButton } from '../../lib/forms/Form';
import { IncompleteLink } from '../../lib/forms/IncompleteLink';
import { useLinkToken, usePaths } from '../../lib/paths';
import { focusOnMount } from '../../ui/focus';
import { Prose } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { useText, type MessageId } from '../../ui/useText';
import {
  useNewsletterConfirmMutation,
  useNewsletterUnsubscribeMutation,
} from './Subscription.generated';

const NO_FIELDS = object({});

interface Props {
  spend: (options: { variables: { token: string } }) => Promise<{ data?: { result: Payload } }>;
  statement: MessageId;
  action: MessageId;
  done: MessageId;
  /** Where to turn when the link does not work. */
  otherwise: ReactNode;
}

/** A mailed link does nothing until its button is pressed, as mail scanners open every link. */
function LinkForm({ spend, statement, action, done, otherwise }: Props): ReactNode {
  const t = useText();
  const token = useLinkToken();
  const [isDone, setDone] = useState(false);
  if (isDone) {
    return (
      <Notice tone="success" tabIndex={-1} ref={focusOnMount} data-testid="done">
        {t(done)}
      </Notice>
    );
  }
  return (
    <Form
      schema={NO_FIELDS}
      initialValues={{}}
      submit={() => resultOf(spend({ variables: { token } }))}
      onSuccess={() => setDone(true)}
      failure="newsletter.failed"
      help={{ INVALID_LINK: otherwise }}
    >
      <IncompleteLink>{otherwise}</IncompleteLink>
      <Prose>{t(statement)}</Prose>
      <SubmitButton label={t(action)} />
    </Form>
  );
}

export function ConfirmForm(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const [confirm] = useNewsletterConfirmMutation();
  return (
    <LinkForm
      spend={confirm}
      statement="field.receiveNewsletter"
      action="newsletter.confirm.action"
      done="newsletter.confirm.done"
      otherwise={<TextLink to={paths.newsletter}>{t('reset.newLink')}</TextLink>}
    />
  );
}

export function UnsubscribeForm(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const [unsubscribe] = useNewsletterUnsubscribeMutation();
  return (
    <LinkForm
      spend={unsubscribe}
      statement="newsletter.unsubscribe.body"
      action="newsletter.unsubscribe.action"
      done="newsletter.unsubscribe.done"
      otherwise={
        <>
          <p>{t('newsletter.unsubscribe.unknown')}</p>
          <TextLink to={paths.contact}>{t('nav.contact')}</TextLink>
        </>
      }
    />
  );
}
