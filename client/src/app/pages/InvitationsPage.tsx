import type { ReactNode } from 'react';
import { Invitations } from '../../features/study/family/Invitations';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function InvitationsPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('invitation.title')}
      lead={t('invitation.lead')}
      back={{ to: paths.register, label: t('register.title') }}
      width={48}
    >
      <Invitations />
    </Page>
  );
}
