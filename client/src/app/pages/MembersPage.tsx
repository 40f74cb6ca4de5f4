import type { ReactNode } from 'react';
import { Articles } from '../../features/articles/Articles';
import { AssistantButton, AssistantSection } from '../../features/assistant/chat/AssistantSection';
import { Centers } from '../../features/centers/Centers';
import { MemberQuestions } from '../../features/members/MemberQuestions';
import { WaysToHelp } from '../../features/members/WaysToHelp';
import { NewestResources } from '../../features/resources/NewestResources';
import { LookupInvitation } from '../../features/variant-library/LookupInvitation';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function MembersPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('members.title')} lead={t('members.lead')} actions={<AssistantButton />}>
      <Articles />
      <NewestResources />
      <LookupInvitation level="h2" />
      <Centers />
      <WaysToHelp />
      <MemberQuestions />
      <AssistantSection />
    </Page>
  );
}
