import type { ReactNode } from 'react';
import { Introductions } from '../../features/introductions/Introductions';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function IntroductionsPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('meeting.title')}
      lead={t('meeting.lead')}
      back={{ to: paths.members, label: t('members.title') }}
      width={48}
    >
      <Introductions />
    </Page>
  );
}
