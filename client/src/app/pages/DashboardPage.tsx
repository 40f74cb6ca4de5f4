import Stack from '@mui/material/Stack';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import {
  ClipboardList,
  HeartHandshake,
  Languages,
  Library,
  MessagesSquare,
  NotebookPen,
  Settings,
  Users,
} from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LogOutButton } from '../../features/account/sign-in/LogOutButton';
import { ProfileForm } from '../../features/account/profile/ProfileForm';
import { Reminders } from '../../features/account/Reminders';
import { AccountDetails } from '../../features/account/settings/AccountDetails';
import { SecondFactors } from '../../features/account/settings/SecondFactors';
import { Sessions } from '../../features/account/settings/Sessions';
import { OwnData } from '../../features/privacy/OwnData';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { Page } from '../../ui/Page';
import { Shortcut, Shortcuts } from '../../ui/Shortcut';
import { PHONE } from '../../ui/theme/measures';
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
      actions={<LogOutButton />}
      width={48}
    >
      <Shortcuts>
        <Shortcut to={paths.resources} icon={Library} testId="to-resources">
          {t('dashboard.resources')}
        </Shortcut>
        <Shortcut to={paths.family} icon={Users} testId="to-family">
          {t('family.title')}
        </Shortcut>
        <Shortcut to={paths.diary} icon={NotebookPen} testId="to-diary">
          {t('diary.title')}
        </Shortcut>
        <Shortcut to={paths.introductions} icon={HeartHandshake} testId="to-introductions">
          {t('meeting.title')}
        </Shortcut>
        <Shortcut to={paths.register} icon={ClipboardList} testId="to-register">
          {t('register.title')}
        </Shortcut>
        {can('MANAGE_USERS') && (
          <Shortcut to={paths.admin} icon={Settings} testId="to-admin">
            {t('admin.title')}
          </Shortcut>
        )}
        {can('TRANSLATE') && !can('MANAGE_USERS') && (
          <Shortcut to={paths.translate} icon={Languages} testId="to-translate">
            {t('dashboard.translate')}
          </Shortcut>
        )}
        {can('READ_CHAT_LOGS') && !can('MANAGE_USERS') && (
          <Shortcut to={paths.adminChatLogs} icon={MessagesSquare} testId="to-adminChatLogs">
            {t('chatLogs.link')}
          </Shortcut>
        )}
      </Shortcuts>
      <Reminders onTrialToo />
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
          '& button': { minWidth: 0, [PHONE]: { flexGrow: 1, px: 0.5, fontSize: '0.9rem' } },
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
