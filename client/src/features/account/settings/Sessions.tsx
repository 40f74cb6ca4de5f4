import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useAction } from '../../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { useViewerChangedSubscription } from '../../../lib/session/Session.generated';
import { Badge } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import { ItemList } from './ItemList';
import {
  useSessionEndMutation,
  useSessionEndOthersMutation,
  useSessionsQuery,
} from './Sessions.generated';

const MESSAGES = { success: 'sessions.ended', failure: 'sessions.endFailed' } as const;

export function Sessions(): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const query = useSessionsQuery();
  useViewerChangedSubscription(useLiveRefresh(query));
  const [end] = useSessionEndMutation({ onCompleted: () => reload(query) });
  const [endOthers] = useSessionEndOthersMutation({ onCompleted: () => reload(query) });

  return (
    <PageSection title={t('sessions.title')} lead={t('sessions.lead')} testId="sessions">
      <Loaded query={query} failure="sessions.loadFailed">
        {({ sessions }) => (
          <>
            <ItemList
              items={sessions.map(({ id, device, lastSeenAt, isCurrent }) => ({
                id,
                name: device ?? t('sessions.unknownDevice'),
                detail: t('sessions.lastSeen', { time: format.dateTime(lastSeenAt) }),
                action: isCurrent ? (
                  <Badge>{t('sessions.current')}</Badge>
                ) : (
                  <Button
                    size="small"
                    onClick={() => void act(end({ variables: { id } }), MESSAGES)}
                    data-testid="end-session"
                  >
                    {t('sessions.end')}
                    <Unseen>{device}</Unseen>
                  </Button>
                ),
              }))}
            />
            {sessions.length > 1 && (
              <div>
                <Button
                  onClick={() => void act(endOthers(), MESSAGES)}
                  data-testid="end-other-sessions"
                >
                  {t('sessions.endOthers')}
                </Button>
              </div>
            )}
          </>
        )}
      </Loaded>
    </PageSection>
  );
}
