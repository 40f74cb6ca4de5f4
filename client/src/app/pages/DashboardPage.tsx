import Stack from '@mui/material/Stack';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LogOutButton } from '../../features/account/entry/LogOutButton';
import { ProfileForm } from '../../features/account/profile/ProfileForm';
import { AccountDetails } from '../../features/account/settings/AccountDetails';
import { SecondFactors } from '../../features/account/settings/SecondFactors';
import { Sessions } from '../../features/account/settings/Sessions';
import { OwnData } from '../../features/privacy/OwnData';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { Row } from '../../ui/layout';
import { LinkButton, TextLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';

const TABS = ['profile', 'settings', 'data'] as const;

/** Someone who was turned away from the admin area arrives with the reason in the query. */
function useRefusalToast(): void {
  const t = useText();
  const toast = useToast();
  const [params, setParams] = useSearchParams();
  useEffect(() => {
    if (params.has('denied')) toast.error(t('access.denied.body'), t('access.denied.title'));
    else if (params.has('unverified')) toast.error(t('access.unverified'));
    else return;
    setParams({}, { replace: true });
  }, [params, setParams, t, toast]);
}

export default function DashboardPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { viewer, can } = useSession();
  const [params, setParams] = useSearchParams();
  const tab = TABS.find((name) => name === params.get('tab')) ?? 'profile';
  useRefusalToast();
  if (!viewer) return null;

  return (
    <Page
      title={t('dashboard.title')}
      lead={viewer.profile ? t('dashboard.greeting', { name: viewer.profile.forename }) : undefined}
      width={48}
    >
      <Row>
        <LinkButton to={paths.resources} data-testid="to-resources">
          {t('dashboard.resources')}
        </LinkButton>
        <LinkButton to={paths.register} data-testid="to-register">
          {t('register.title')}
        </LinkButton>
        {can('MANAGE_USERS') && (
          <LinkButton to={paths.admin} data-testid="to-admin">
            {t('admin.title')}
          </LinkButton>
        )}
        {can('READ_CHAT_LOGS') && !can('MANAGE_USERS') && (
          <LinkButton to={paths.adminChatLogs} data-testid="to-adminChatLogs">
            {t('chatLogs.link')}
          </LinkButton>
        )}
        <LogOutButton />
      </Row>
      {!viewer.emailConfirmedAt && (
        <Notice>
          <p>{t('verify.reminder')}</p>
          <TextLink to={paths.verifyEmail} data-testid="to-verify-email">
            {t('verify.action')}
          </TextLink>
        </Notice>
      )}
      <Tabs
        value={tab}
        onChange={(_event, chosen: string) =>
          setParams({ tab: chosen }, { replace: true, preventScrollReset: true })
        }
        // They wrap on a narrow screen, where a sliding indicator could not follow.
        slotProps={{ indicator: { hidden: true }, list: { sx: { flexWrap: 'wrap' } } }}
        sx={{
          borderBottom: 1,
          borderColor: 'divider',
          '& button': { px: { xs: 1, sm: 2 }, minWidth: 0 },
          '& [aria-selected="true"]': { boxShadow: 'inset 0 -4px 0' },
        }}
      >
        {TABS.map((name) => (
          <Tab
            key={name}
            value={name}
            id={`tab-${name}`}
            aria-controls={`panel-${name}`}
            label={t(`dashboard.tab.${name}`)}
            data-testid={`tab-${name}`}
          />
        ))}
      </Tabs>
      {/* Hidden rather than removed, so that a look at the settings loses nothing typed. */}
      <div
        role="tabpanel"
        id="panel-profile"
        aria-labelledby="tab-profile"
        hidden={tab !== 'profile'}
      >
        <ProfileForm />
      </div>
      <div
        role="tabpanel"
        id="panel-settings"
        aria-labelledby="tab-settings"
        hidden={tab !== 'settings'}
      >
        {tab === 'settings' && (
          <Stack spacing={4}>
            <AccountDetails viewer={viewer} />
            <SecondFactors />
            <Sessions />
          </Stack>
        )}
      </div>
      <div role="tabpanel" id="panel-data" aria-labelledby="tab-data" hidden={tab !== 'data'}>
        {tab === 'data' && <OwnData />}
      </div>
    </Page>
  );
}
