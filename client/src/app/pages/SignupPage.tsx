import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { SignUp } from '../../features/account/sign-in/SignUp';
import { usePaths } from '../../lib/paths';
import { Row } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { FormPage } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function SignupPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { search } = useLocation();
  return (
    <FormPage title={t('signup.title')} lead={t('signup.lead')} width={42}>
      <SignUp />
      <Row sx={{ justifyContent: 'center', gap: '0 8px' }}>
        {t('signup.haveAccount')}
        <TextLink to={{ pathname: paths.login, search }}>{t('login.submit')}</TextLink>
      </Row>
    </FormPage>
  );
}
