import Button from '@mui/material/Button';
import { codeSchema, emailSchema } from '@shared/validation/credentials';
import { useState, type ReactNode } from 'react';
import { resultOf } from '../../../lib/api/payload';
import { useAction } from '../../../lib/api/useAction';
import { EmailField } from '../../../lib/forms/fields';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { useSession } from '../../../lib/session/SessionProvider';
import { useConfirm } from '../../../ui/Confirm';
import { EmailText } from '../../../ui/EmailText';
import { Row, SmallPrint } from '../../../ui/layout';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { CodeField } from '../CodeField';
import { Step } from '../Step';
import {
  useSignUpCancelMutation,
  useSignUpCodeSendMutation,
  useSignUpCodeVerifyMutation,
} from './SignUpCode.generated';

interface Props {
  email: string;
  /** Null once she has given this sign-up up. */
  onChange: (email: string | null) => void;
}

/** The last step of sign-up. It reads the same whether or not the address is a member's. */
export function SignUpCode({ email, onChange }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const toast = useToast();
  const confirm = useConfirm();
  const { setViewer } = useSession();
  const [send, { loading: isSending }] = useSignUpCodeSendMutation();
  const [verify] = useSignUpCodeVerifyMutation();
  const [cancel] = useSignUpCancelMutation();
  const [isCorrecting, setCorrecting] = useState(false);

  async function resend(): Promise<void> {
    if (!isSending)
      await act(send(), { success: 'signup.code.sent', failure: 'verify.sendFailed' });
  }

  async function startAgain(): Promise<void> {
    const sure = await confirm({
      title: t('signup.again.title'),
      body: t('signup.again.body'),
      action: t('signup.again'),
      isDestructive: true,
    });
    if (sure && (await act(cancel(), { failure: 'signup.again.failed' }))) onChange(null);
  }

  if (isCorrecting) {
    return (
      <Step title={t('verify.correct')}>
        <Form
          key="address"
          schema={emailSchema}
          initialValues={{ email }}
          submit={async (variables) => ({ ...(await resultOf(send({ variables }))), ...variables })}
          onSuccess={(sent) => {
            toast.success(t('signup.code.sent'));
            onChange(sent.email);
            setCorrecting(false);
          }}
          failure="verify.sendFailed"
          testId="correct-email-form"
        >
          <EmailField />
          <Row>
            <SubmitButton label={t('verify.send')} />
            <Button onClick={() => setCorrecting(false)} data-testid="cancel">
              {t('common.cancel')}
            </Button>
          </Row>
        </Form>
      </Step>
    );
  }

  return (
    <Step title={t('signup.code.title')}>
      <p data-testid="code-sent-to">
        {t('signup.code.to')}{' '}
        <strong>
          <EmailText>{email}</EmailText>
        </strong>
      </p>
      <p>{t('signup.code.body')}</p>
      <Form
        key="code"
        schema={codeSchema}
        initialValues={{ code: '' }}
        submit={(variables) => resultOf(verify({ variables }))}
        onSuccess={({ viewer }) => {
          toast.success(t('signup.success'));
          setViewer(viewer);
        }}
        failure="verify.failed"
        testId="code-form"
      >
        <CodeField hint="verify.codeHint" />
        <SubmitButton label={t('verify.submit')} />
      </Form>
      <SmallPrint>{t('signup.code.help')}</SmallPrint>
      <Row>
        <Button
          // A double click would send two codes, of which the first is dead on arrival.
          onClick={({ detail: clicks }) => clicks < 2 && void resend()}
          aria-disabled={isSending}
          data-testid="send-code"
        >
          {t('verify.resend')}
        </Button>
        <Button onClick={() => setCorrecting(true)} data-testid="correct-email">
          {t('verify.correct')}
        </Button>
        <Button variant="text" onClick={() => void startAgain()} data-testid="start-again">
          {t('signup.again')}
        </Button>
      </Row>
    </Step>
  );
}
