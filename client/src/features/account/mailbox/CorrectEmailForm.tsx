import Button from '@mui/material/Button';
import { emailCorrectionSchema } from '@shared/validation/credentials';
import type { ReactNode } from 'react';
import { resultOf } from '../../../lib/api/payload';
import { EmailField } from '../../../lib/forms/fields';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { CurrentPasswordField } from '../../../lib/forms/PasswordField';
import { useSession } from '../../../lib/session/SessionProvider';
import { Row } from '../../../ui/layout';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { Step } from '../Step';
import { useEmailCorrectMutation } from './Mailbox.generated';

interface Props {
  email: string;
  onSent: () => void;
  onCancel: () => void;
}

export function CorrectEmailForm({ email, onSent, onCancel }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const { setViewer } = useSession();
  const [correct] = useEmailCorrectMutation();

  return (
    <Step title={t('verify.correct')}>
      <p>{t('verify.correct.body')}</p>
      <Form
        schema={emailCorrectionSchema}
        initialValues={{ email, password: '' }}
        submit={(input) => resultOf(correct({ variables: { input } }))}
        onSuccess={({ viewer }) => {
          setViewer(viewer);
          toast.success(t('verify.sent'));
          onSent();
        }}
        failure="verify.sendFailed"
        testId="correct-email-form"
      >
        <EmailField />
        <CurrentPasswordField label="field.currentPassword" />
        <Row>
          <SubmitButton label={t('verify.send')} />
          <Button onClick={onCancel} data-testid="cancel">
            {t('common.cancel')}
          </Button>
        </Row>
      </Form>
    </Step>
  );
}
