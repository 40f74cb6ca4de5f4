import type { ReactNode } from 'react';
import { EmergencyNumbers } from '../../features/assistant/numbers/EmergencyNumbers';
import { EntryList } from '../../features/content/editor/EntryList';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminKnowledgePage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { can } = useSession();
  const back = can('MANAGE_USERS')
    ? { to: paths.admin, label: t('admin.back') }
    : { to: paths.adminChatLogs, label: t('chatLogs.link') };
  return (
    <Page title={t('knowledge.title')} lead={t('content.kind.ANSWER.lead')} back={back}>
      <EntryList kind="ANSWER" />
      {can('MANAGE_EMERGENCY_NUMBERS') && <EmergencyNumbers />}
    </Page>
  );
}
