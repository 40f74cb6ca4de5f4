import { Clock, MailQuestion, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { usePaths } from '../../lib/paths';
import { PageSection } from '../../ui/Page';
import { Shortcut } from '../../ui/Shortcut';
import { useText } from '../../ui/useText';
import {
  useConversationsQuery,
  useIntroductionsChangedSubscription,
} from './Introductions.generated';

const ICONS = { SENT: Clock, RECEIVED: MailQuestion, OPEN: MessageCircle };

export function Conversations(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const paging = usePagingInAddress('conversations', 10);
  const query = useConversationsQuery({ variables: paging.variables });
  useIntroductionsChangedSubscription(useLiveRefresh(query));
  if (query.data?.conversations.totalCount === 0) return null;

  return (
    <PageSection title={t('talk.list')} testId="conversations">
      <Loaded query={query} failure="meeting.loadFailed">
        {({ conversations }) => (
          <Paged paging={paging} page={conversations} empty="">
            {(nodes) =>
              nodes.map(({ id, state, unread, card: { name } }) => (
                <Shortcut
                  key={id}
                  to={`${paths.introductions}/${id}`}
                  icon={ICONS[state]}
                  testId={`conversation-${state}`}
                >
                  {t(`talk.line.${state}`, { name, unread })}
                </Shortcut>
              ))
            }
          </Paged>
        )}
      </Loaded>
    </PageSection>
  );
}
