import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { SecondFactors } from '../../features/account/settings/SecondFactors';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { Row } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { wantedPage } from '../access';

/** Where staff are sent until they have a second factor. She leaves by herself, codes in hand. */
export default function TwoStepLoginPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const location = useLocation();
  const { viewer } = useSession();
  const back = { to: paths.dashboard, label: t('dashboard.back') };

  return (
    <Page title={t('staffFactor.title')} back={back} width={48}>
      {viewer?.needsSecondFactor && <Notice>{t('staffFactor.why')}</Notice>}
      <SecondFactors />
      {viewer?.assuranceLevel === 'AAL2' && (
        <Row>
          <LinkButton
            variant="contained"
            to={wantedPage(location) ?? paths.dashboard}
            data-testid="continue"
          >
            {t('common.continue')}
          </LinkButton>
        </Row>
      )}
    </Page>
  );
}
