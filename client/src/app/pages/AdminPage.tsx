import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import {
  BookOpenText,
  ClipboardList,
  DatabaseBackup,
  Dna,
  HeartHandshake,
  Inbox,
  KeyRound,
  Languages,
  Library,
  LifeBuoy,
  MailCheck,
  Mails,
  MessagesSquare,
  Newspaper,
  PencilLine,
  Radar,
  ScrollText,
  Send,
  UserRoundPlus,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { LaunchChecklist } from '../../features/launch/LaunchChecklist';
import { Tasks } from '../../features/today/Tasks';
import { Users } from '../../features/users/Users';
import { usePaths } from '../../lib/paths';
import { Columns } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { Page } from '../../ui/Page';
import { Shortcut } from '../../ui/Shortcut';
import { useText } from '../../ui/useText';

const TOOLS = {
  families: [
    ['adminInbox', 'inbox.title', Inbox],
    ['adminChatLogs', 'chatLogs.link', MessagesSquare],
    ['adminPeople', 'people.title', UserRoundPlus],
    ['adminIntroductions', 'review.title', HeartHandshake],
    ['adminNewsletter', 'newsletter.title', Mails],
  ],
  content: [
    ['adminNews', 'admin.news', Newspaper],
    ['adminContent', 'content.title', PencilLine],
    ['adminResources', 'resources.title', Library],
    ['adminMutations', 'admin.mutations', Dna],
    ['adminKnowledge', 'knowledge.title', BookOpenText],
  ],
  research: [
    ['adminWatch', 'watch.title', Radar],
    ['adminRegister', 'register.title', ClipboardList],
    ['adminStudies', 'studies.title', Send],
    ['adminPartners', 'partners.title', KeyRound],
  ],
  upkeep: [
    ['translate', 'translate.title', Languages],
    ['adminBackup', 'backup.title', DatabaseBackup],
    ['adminMail', 'mailTest.title', MailCheck],
    ['adminAudit', 'audit.title', ScrollText],
  ],
} as const;

function Tools({ group }: { group: keyof typeof TOOLS }): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Stack component="section" spacing={1.5}>
      <Typography variant="h3" component="h2">
        {t(`admin.group.${group}`)}
      </Typography>
      {TOOLS[group].map(([page, label, icon]) => (
        <Shortcut key={page} to={paths[page]} icon={icon} testId={`to-${page}`}>
          {t(label)}
        </Shortcut>
      ))}
    </Stack>
  );
}

export default function AdminPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('admin.title')}
      back={{ to: paths.dashboard, label: t('dashboard.back') }}
      actions={
        <LinkButton to={paths.adminGuide} data-testid="to-adminGuide">
          <LifeBuoy />
          {t('adminGuide.title')}
        </LinkButton>
      }
    >
      <Tasks />
      <Columns min={14} sx={{ rowGap: 4 }}>
        <Tools group="families" />
        <Tools group="content" />
        <Tools group="research" />
        <Tools group="upkeep" />
      </Columns>
      <LaunchChecklist />
      <Users />
    </Page>
  );
}
