import Button from '@mui/material/Button';
import { useEffect, useState, type ReactNode } from 'react';
import { Contained } from '../../ui/Contained';
import { focusAround } from '../../ui/focus';
import { Notice } from '../../ui/Notice';
import { Loading } from '../../ui/states';
import { useToast } from '../../ui/Toasts';
import { useText, type MessageId } from '../../ui/useText';
import { reload } from './useLiveRefresh';

export interface Query<Data> {
  data?: Data;
  previousData?: Data;
  error?: unknown;
  variables?: object;
  refetch: () => Promise<unknown>;
}

interface Props<Data> {
  query: Query<Data>;
  failure: MessageId;
  /** Shows the failure in place only, with no toast. */
  quiet?: boolean;
  children: (data: Data) => ReactNode;
}

/** A component, so that what `draw` throws is thrown inside the boundary. */
function Drawn({ draw }: { draw: () => ReactNode }): ReactNode {
  return draw();
}

/** The loading and failed states of a query. What was shown stays while it reloads. */
export function Loaded<Data>({ query, failure, quiet, children }: Props<Data>): ReactNode {
  const t = useText();
  const toast = useToast();
  const failed = Boolean(query.error);
  const asked = JSON.stringify(query.variables);
  const [answered, setAnswered] = useState(asked);
  if (query.data && answered !== asked) setAnswered(asked);
  // Under an error, the result of an earlier search would pass for this one's.
  const data = query.data ?? (failed && answered !== asked ? undefined : query.previousData);

  useEffect(() => {
    if (failed && !quiet) return toast.lesserError(t(failure));
  }, [failed, quiet, failure, t, toast]);

  return (
    <>
      {failed && (
        <Notice tone="error" heading={t(failure)} data-testid="load-failed">
          <p>{t('common.checkConnection')}</p>
          <div>
            <Button
              onClick={({ currentTarget }) => {
                focusAround(currentTarget);
                reload(query);
              }}
              data-testid="retry"
            >
              {t('common.retry')}
            </Button>
          </div>
        </Notice>
      )}
      {data ? (
        <Contained refresh={() => reload(query)}>
          <Drawn draw={() => children(data)} />
        </Contained>
      ) : (
        !failed && <Loading />
      )}
    </>
  );
}
