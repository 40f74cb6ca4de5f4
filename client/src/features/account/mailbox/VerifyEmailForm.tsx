import Button from '@mui/material/Button';
import { codeSchema } from '@shared/validation/credentials';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import { resultOf } from '../../../lib/api/payload';
import { useAction } from '../../../lib/api/useAction';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { usePaths } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { Row, SmallPrint } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { CodeField } from '../CodeField';
import { CorrectEmailForm } from './CorrectEmailForm';
import { useEmailCodeSendMutation, useEmailCodeVerifyMutation } from './Mailbox.generated';

export function VerifyEmailForm(): ReactNode {
  const t = useText();
  const act = useAction();
  const toast = useToast();
  const paths = usePaths();
  const navigate = useNavigate();
  const { viewer, setViewer } = useSession();
  const [send, { loading: isSending }] = useEmailCodeSendMutation();
  const [verify] = useEmailCodeVerifyMutation();
  const [isSent, setSent] = useState(Boolean(viewer?.pendingEmail));
  const [isCorrecting, setCorrecting] = useState(false);
  const email = viewer?.pendingEmail ?? viewer?.email ?? '';
  const intro = useRef<HTMLParagraphElement>(null);

  async function sendCode(): Promise<void> {
    if (isSending) return;
    if (await act(send(), { success: 'verify.sent', failure: 'verify.sendFailed' })) setSent(true);
  }

  function stopCorrecting(): void {
    flushSync(() => setCorrecting(false));
    intro.current?.focus();
  }

  if (viewer?.emailConfirmedAt) return <Notice tone="success">{t('verify.success')}</Notice>;
  if (isCorrecting) {
    const onSent = (): void => {
      setSent(true);
      stopCorrecting();
    };
    return <CorrectEmailForm email={email} onSent={onSent} onCancel={stopCorrecting} />;
  }
  return (
    <>
      <p ref={intro} tabIndex={-1}>
        {t(isSent ? 'verify.bodySent' : 'verify.body', { email })}
      </p>
      <Button
        variant={isSent ? 'outlined' : 'contained'}
        // A double click would send two codes, of which the first is dead on arrival.
        onClick={({ detail: clicks }) => clicks < 2 && void sendCode()}
        aria-disabled={isSending}
        data-testid="send-code"
      >
        {t(isSent ? 'verify.resend' : 'verify.send')}
      </Button>
      {/* Always shown: a phone may reload this page while she is away reading her mail. */}
      <Form
        schema={codeSchema}
        initialValues={{ code: '' }}
        submit={(variables) => resultOf(verify({ variables }))}
        onSuccess={(result) => {
          setViewer(result.viewer);
          toast.success(t('verify.success'));
          void navigate(paths.dashboard);
        }}
        failure="verify.failed"
        testId="code-form"
      >
        <CodeField hint="verify.codeHint" />
        <SubmitButton label={t('verify.submit')} variant={isSent ? 'contained' : 'outlined'} />
      </Form>
      <SmallPrint>{t('verify.help')}</SmallPrint>
      <Row>
        <Button onClick={() => setCorrecting(true)} data-testid="correct-email">
          {t('verify.correct')}
        </Button>
      </Row>
    </>
  );
}
