import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { object } from 'yup';
import { resultOf } from '../../lib/api/payload';
import { Form, SubmitButton } from '../../lib/forms/Form';
import { useLinkToken, usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { Prose, Row } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import { useHandoverAcceptMutation } from './AffectedPeople.generated';

export function TakeOver(): ReactNode {
  const t = useText();
  const toast = useToast();
  const paths = usePaths();
  const navigate = useNavigate();
  const token = useLinkToken();
  const { viewer } = useSession();
  const [accept] = useHandoverAcceptMutation();

  if (!viewer) {
    return (
      <>
        <Prose>{t('takeOver.logInFirst')}</Prose>
        <Row>
          <LinkButton to={paths.signup} variant="contained">
            {t('takeOver.signUp')}
          </LinkButton>
          <LinkButton to={paths.login}>{t('takeOver.logIn')}</LinkButton>
        </Row>
      </>
    );
  }
  return (
    <Form
      schema={object()}
      initialValues={{}}
      submit={() => resultOf(accept({ variables: { token } }))}
      onSuccess={() => {
        toast.success(t('takeOver.done'));
        void navigate(paths.family, { replace: true });
      }}
      failure="register.saveFailed"
    >
      <Prose>{t('takeOver.body', { email: viewer.email })}</Prose>
      <SubmitButton label={t('takeOver.action')} />
    </Form>
  );
}
