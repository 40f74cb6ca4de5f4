import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useDelete } from '../../lib/api/editing';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { TestMailButton } from '../../lib/api/TestMailButton';
import { useAction } from '../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { RowActions, TwoLines } from '../../ui/cells';
import { DataTable, type Column } from '../../ui/DataTable';
import { EmailText } from '../../ui/EmailText';
import { Row } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import {
  useFailedMailClearMutation,
  useFailedMailDeleteMutation,
  useFailedMailQuery,
  useMailDeliveryChangedSubscription,
  useMailTestMutation,
  type FailedMailQuery,
} from './Launch.generated';
import { MailPauseNotice, RetryMailButton } from './MailPauseNotice';
import { RefusedAddresses } from './RefusedAddresses';
import { ServerWords } from './ServerWords';

type Mail = FailedMailQuery['failedMail']['nodes'][number];

const PAGE_SIZE = 25;
const FAILURE = 'launch.saveFailed';

function useColumns(onDeleted: () => void): Column<Mail>[] {
  const t = useText();
  const format = useFormat();
  const [deleteMail] = useFailedMailDeleteMutation();
  const remove = useDelete(
    deleteMail,
    { question: 'failedMail.confirmDelete', success: 'failedMail.deleted', failure: FAILURE },
    onDeleted,
  );
  return [
    {
      heading: t('failedMail.recipient'),
      cell: ({ recipient, subject }) => (
        <TwoLines first={<EmailText>{recipient}</EmailText>} second={subject} />
      ),
    },
    {
      heading: t('failedMail.cause'),
      isLong: true,
      cell: ({ fault, lastError }) => (
        <TwoLines
          first={fault ? t(`mailFault.${fault}`) : !lastError && t('failedMail.expired')}
          second={lastError && <ServerWords>{lastError}</ServerWords>}
        />
      ),
    },
    {
      heading: t('failedMail.next'),
      cell: ({ nextAttemptAt, attempts }) => (
        <TwoLines
          first={nextAttemptAt ? format.dateTime(nextAttemptAt) : t('failedMail.givenUp')}
          second={t('failedMail.attempts', { attempts })}
        />
      ),
    },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: ({ id, recipient }) => (
        <RowActions name={recipient} onDelete={() => remove(id, recipient)} />
      ),
    },
  ];
}

export function MailAdmin(): ReactNode {
  const t = useText();
  const act = useAction();
  const paging = usePagingInAddress('page', PAGE_SIZE);
  const query = useFailedMailQuery({ variables: paging.variables });
  useMailDeliveryChangedSubscription(useLiveRefresh(query));
  const columns = useColumns(() => reload(query));
  const [test] = useMailTestMutation();
  const [clear] = useFailedMailClearMutation();

  const table = (rows: Mail[]): ReactNode => (
    <>
      <DataTable label={t('failedMail.title')} columns={columns} rows={rows} />
      <Row>
        <RetryMailButton />
        <Button
          onClick={() => void act(clear(), { success: 'failedMail.cleared', failure: FAILURE })}
        >
          {t('failedMail.clear')}
        </Button>
      </Row>
    </>
  );

  return (
    <>
      <MailPauseNotice />
      <TestMailButton send={() => test()} />
      <PageSection title={t('failedMail.title')} lead={t('failedMail.lead')}>
        <Loaded query={query} failure="failedMail.loadFailed">
          {({ failedMail }) => (
            <Paged paging={paging} page={failedMail} empty={t('failedMail.empty')}>
              {table}
            </Paged>
          )}
        </Loaded>
      </PageSection>
      <RefusedAddresses />
    </>
  );
}
