import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { useAction } from '../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { Card, Prose, Row, SmallPrint, Trio } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import {
  useWatchChangedSubscription,
  useWatchCheckMutation,
  useWatchSetMutation,
  useWatchSourcesQuery,
} from './Watch.generated';

export function WatchSources(): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const query = useWatchSourcesQuery();
  useWatchChangedSubscription(useLiveRefresh(query));
  const [set] = useWatchSetMutation({ onCompleted: () => reload(query) });
  const [check] = useWatchCheckMutation({ onCompleted: () => reload(query) });
  const failure = 'watch.failed';

  return (
    <Loaded query={query} failure="content.loadFailed">
      {({ watchSources: sources }) => {
        const isOn = sources.every(({ isWeekly }) => isWeekly);
        const isChecking = sources.some((source) => source.isChecking);
        return (
          <>
            <Row>
              <strong role="status">{t(isOn ? 'watch.on' : 'watch.off')}</strong>
              <Button
                variant={isOn ? 'outlined' : 'contained'}
                onClick={() => void act(set({ variables: { isWeekly: !isOn } }), { failure })}
                data-testid="turn-watch"
              >
                {t(isOn ? 'watch.turnOff' : 'watch.turnOn')}
              </Button>
              <Button
                aria-disabled={isChecking}
                onClick={() => isChecking || void act(check(), { failure })}
                data-testid="check-now"
              >
                <RefreshCw />
                {t(isChecking ? 'watch.checking' : 'watch.check')}
              </Button>
            </Row>
            <Trio>
              {sources.map(
                ({ name, succeededAt, hasFailed, triedAt, message, isChecking: isBusy }) => (
                  <Card
                    key={name}
                    data-testid={`source-${name}`}
                    sx={{ gap: 1, overflowWrap: 'anywhere' }}
                  >
                    <Typography variant="h4" component="h2" translate="no">
                      {t(`watch.source.${name}`)}
                    </Typography>
                    <SmallPrint>
                      {succeededAt
                        ? t('watch.succeededAt', { time: format.dateTime(succeededAt) })
                        : t('watch.never')}
                    </SmallPrint>
                    <div role="status">
                      {hasFailed && triedAt && !isBusy ? (
                        <Notice
                          tone="error"
                          heading={t('watch.failedAt', { time: format.dateTime(triedAt) })}
                        >
                          <p>{`${message} ${t('watch.nothingLost')}`}</p>
                        </Notice>
                      ) : (
                        <Prose>{isBusy ? t('watch.checking') : message}</Prose>
                      )}
                    </div>
                  </Card>
                ),
              )}
            </Trio>
          </>
        );
      }}
    </Loaded>
  );
}
