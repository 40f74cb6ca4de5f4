import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LogInForm } from '../../features/account/sign-in/LogInForm';
import { pageOf, usePaths } from '../../lib/paths';
import { Row } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { FormPage } from '../../ui/Page';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';

export default function LoginPage(): ReactNode {
  const t = useText();
  const toast = useToast();
  const paths = usePaths();
  const [params] = useSearchParams();
  const wanted = params.get('next');
  const wantsMembersArea = pageOf(wanted ?? '') === pageOf(paths.members);

  useEffect(() => {
    if (wanted)
      toast.error(t(wantsMembersArea ? 'access.members' : 'access.continue'), t('access.required'));
  }, [wanted, wantsMembersArea, t, toast]);

  return (
    <FormPage title={t('login.title')} lead={t('login.lead')}>
      <LogInForm />
      <Row sx={{ justifyContent: 'center', gap: '0 8px' }}>
        {t('login.noAccount')}
        <TextLink
          to={{ pathname: paths.signup, search: params.toString() }}
          data-testid="to-signup"
        >
          {t('login.signUp')}
        </TextLink>
      </Row>
    </FormPage>
  );
}
