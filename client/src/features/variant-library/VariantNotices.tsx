import Button from '@mui/material/Button';
import { Bell, BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { useAction } from '../../lib/api/useAction';
import { reload } from '../../lib/api/useLiveRefresh';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { Card, Prose } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { WithNames } from '../../ui/WithNames';
import { ClassChanges } from './ClassChanges';
import { useVariantNoticesQuery, useVariantNoticesSetMutation } from './ClassChanges.generated';

export function VariantNotices(): ReactNode {
  const t = useText();
  const act = useAction();
  const paths = usePaths();
  const { viewer } = useSession();
  const query = useVariantNoticesQuery();
  const [set] = useVariantNoticesSetMutation();

  async function turn(isOn: boolean): Promise<void> {
    await act(set({ variables: { isOn } }), {
      success: isOn ? 'notices.on' : 'notices.off',
      failure: 'notices.failed',
    });
    reload(query);
  }

  return (
    <PageSection id="notices" testId="notices" title={t('notices.title')} lead={t('notices.lead')}>
      <Loaded quiet query={query} failure="variants.loadFailed">
        {({ variantNotices: { isOn, names, changes } }) => (
          <>
            {changes.length > 0 && (
              <>
                <Notice heading={t('notices.ask.title')}>
                  <p>{t('notices.ask.body')}</p>
                </Notice>
                <ClassChanges changes={changes} isNamed />
              </>
            )}
            <Card sx={{ alignItems: 'flex-start' }}>
              <strong>{t(isOn ? 'notices.on' : 'notices.off')}</strong>
              <Prose>
                <WithNames>
                  {names.length > 0
                    ? t('notices.names', { names: names.join(', ') })
                    : t('notices.noNames')}
                </WithNames>
              </Prose>
              {isOn && !viewer?.emailConfirmedAt && (
                <Notice>
                  <p>{t('notices.confirmEmail')}</p>
                  <TextLink to={paths.verifyEmail}>{t('verify.action')}</TextLink>
                </Notice>
              )}
              <Button
                variant={isOn ? 'outlined' : 'contained'}
                onClick={() => void turn(!isOn)}
                data-testid="turn-notices"
              >
                {isOn ? <BellOff /> : <Bell />}
                {t(isOn ? 'notices.turnOff' : 'notices.turnOn')}
              </Button>
            </Card>
          </>
        )}
      </Loaded>
    </PageSection>
  );
}
