import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { useAction } from '../../lib/api/useAction';
import { useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import {
  useFailedMailRetryMutation,
  useMailDeliveryChangedSubscription,
  useMailPauseQuery,
} from './Launch.generated';
import { ServerWords } from './ServerWords';

export function RetryMailButton(): ReactNode {
  const t = useText();
  const act = useAction();
  const [retry] = useFailedMailRetryMutation();
  const messages = { success: 'failedMail.retrying', failure: 'launch.saveFailed' } as const;
  return (
    <Button onClick={() => void act(retry(), messages)} data-testid="retry-mail">
      {t('failedMail.retry')}
    </Button>
  );
}

export function MailPauseNotice(): ReactNode {
  const t = useText();
  const format = useFormat();
  const query = useMailPauseQuery();
  useMailDeliveryChangedSubscription(useLiveRefresh(query));
  return (
    <Loaded query={query} failure="failedMail.loadFailed" quiet>
      {({ mailPause: pause }) =>
        pause && (
          <Notice
            tone="error"
            heading={t(pause.onlyMailings ? 'mailPause.mailings' : 'mailPause.all')}
            data-testid="mail-pause"
          >
            <p>
              {t(`mailFault.${pause.fault}`)} {t('mailPause.advice')}
            </p>
            <ServerWords>{pause.error}</ServerWords>
            <p>
              {pause.nextTryAt
                ? t('mailPause.waiting', {
                    waiting: pause.waiting,
                    time: format.dateTime(pause.nextTryAt),
                  })
                : t('mailPause.nothingWaiting')}
            </p>
            {pause.nextTryAt && (
              <div>
                <RetryMailButton />
              </div>
            )}
          </Notice>
        )
      }
    </Loaded>
  );
}
