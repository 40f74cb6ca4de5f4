import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { TextLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';

/** What her account still lacks. On a trial, whose mail goes to files, only the dashboard asks. */
export function Reminders({ onTrialToo }: { onTrialToo?: boolean }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { viewer } = useSession();
  if (!viewer) return null;

  return (
    <>
      {viewer.needsSecondFactor && (
        <Notice>
          <p>{t('staffFactor.why')}</p>
          <TextLink to={paths.twoStepLogin} data-testid="to-two-step-login">
            {t('staffFactor.title')}
          </TextLink>
        </Notice>
      )}
      {(onTrialToo ? !viewer.emailConfirmedAt : viewer.needsEmailCode) && (
        <Notice>
          <p>{t('verify.reminder', { email: viewer.email })}</p>
          <TextLink to={paths.verifyEmail} data-testid="to-verify-email">
            {t('verify.action')}
          </TextLink>
        </Notice>
      )}
    </>
  );
}
