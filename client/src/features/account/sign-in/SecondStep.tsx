import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { codeSchema } from '@shared/validation/credentials';
import type { ReactNode } from 'react';
import { object } from 'yup';
import { resultOf, type Payload } from '../../../lib/api/payload';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import type { Viewer } from '../../../lib/session/SessionProvider';
import { focusOnMount } from '../../../ui/focus';
import { useText } from '../../../ui/useText';
import { CodeField } from '../CodeField';
import { PASSKEY_FAILED, signWithPasskey } from '../passkeys';
import {
  usePasskeyChallengeMutation,
  usePasskeyVerifyMutation,
  useSecondFactorCodeVerifyMutation,
} from './SecondStep.generated';

interface Props {
  factors: string[];
  onVerified: (viewer: Viewer | null) => void;
  onBack: () => void;
}

export function SecondStep({ factors, onVerified, onBack }: Props): ReactNode {
  const t = useText();
  const [verifyCode] = useSecondFactorCodeVerifyMutation();
  const [challenge] = usePasskeyChallengeMutation();
  const [verifyPasskey] = usePasskeyVerifyMutation();

  async function logInWithPasskey(): Promise<Payload & { viewer?: Viewer | null }> {
    const asked = await resultOf(challenge());
    if (!asked.options) return asked;
    const credential = await signWithPasskey(asked.options);
    return credential ? resultOf(verifyPasskey({ variables: { credential } })) : PASSKEY_FAILED;
  }

  return (
    <Stack spacing={3}>
      <Typography variant="h3" component="h2" tabIndex={-1} ref={focusOnMount}>
        {t('secondStep.title')}
      </Typography>
      {factors.includes('PASSKEY') && (
        <Form
          schema={object()}
          initialValues={{}}
          submit={logInWithPasskey}
          onSuccess={({ viewer }) => onVerified(viewer ?? null)}
          failure="login.failed"
          testId="passkey-form"
        >
          <SubmitButton label={t('secondStep.passkey')} />
        </Form>
      )}
      <Form
        schema={codeSchema}
        initialValues={{ code: '' }}
        submit={(variables) => resultOf(verifyCode({ variables }))}
        onSuccess={({ viewer }) => onVerified(viewer)}
        failure="login.failed"
        testId="code-form"
      >
        <CodeField
          allowsLetters
          hint={factors.includes('TOTP') ? 'secondStep.codeHint' : 'secondStep.recoveryHint'}
        />
        <SubmitButton label={t('verify.submit')} />
      </Form>
      <Button variant="text" onClick={onBack}>
        {t('login.back')}
      </Button>
    </Stack>
  );
}
