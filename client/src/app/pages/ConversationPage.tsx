import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Conversation } from '../../features/introductions/Conversation';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function ConversationPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { id = '' } = useParams();
  return (
    <Page
      title={t('talk.title')}
      back={{ to: paths.introductions, label: t('meeting.title') }}
      width={48}
    >
      <Conversation key={id} id={id} />
    </Page>
  );
}
