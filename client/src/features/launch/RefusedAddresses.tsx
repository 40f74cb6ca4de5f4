import Button from '@mui/material/Button';
import type { MouseEvent, ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { useAction } from '../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { TwoLines } from '../../ui/cells';
import { DataTable, type Column } from '../../ui/DataTable';
import { EmailText } from '../../ui/EmailText';
import { focusAround } from '../../ui/focus';
import { Unseen } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import {
  useMailDeliveryChangedSubscription,
  useRefusedAddressDeleteMutation,
  useRefusedAddressesQuery,
  type RefusedAddressesQuery,
} from './Launch.generated';
import { ServerWords } from './ServerWords';

type Refusal = RefusedAddressesQuery['refusedAddresses']['nodes'][number];

const PAGE_SIZE = 25;

export function RefusedAddresses(): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const paging = usePagingInAddress('refused', PAGE_SIZE);
  const query = useRefusedAddressesQuery({ variables: paging.variables });
  useMailDeliveryChangedSubscription(useLiveRefresh(query));
  const [forget] = useRefusedAddressDeleteMutation();

  async function allow({ currentTarget }: MouseEvent<HTMLElement>, id: string): Promise<void> {
    const messages = { success: 'refused.allowed', failure: 'launch.saveFailed' } as const;
    focusAround(currentTarget);
    if (await act(forget({ variables: { id } }), messages)) reload(query);
  }

  const columns: Column<Refusal>[] = [
    {
      heading: t('refused.address'),
      cell: ({ email, createdAt }) => (
        <TwoLines first={<EmailText>{email}</EmailText>} second={format.dateTime(createdAt)} />
      ),
    },
    {
      heading: t('failedMail.cause'),
      isLong: true,
      cell: ({ reason }) => <ServerWords>{reason}</ServerWords>,
    },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: ({ id, email }) => (
        <Button
          variant="text"
          size="small"
          sx={{ mx: -1.5 }}
          onClick={(event) => void allow(event, id)}
          data-testid="allow-address"
        >
          {t('refused.allow')}
          <Unseen>{email}</Unseen>
        </Button>
      ),
    },
  ];

  return (
    <PageSection title={t('refused.title')} lead={t('refused.lead')}>
      <Loaded query={query} failure="failedMail.loadFailed">
        {({ refusedAddresses }) => (
          <Paged paging={paging} page={refusedAddresses} empty={t('refused.empty')}>
            {(rows) => <DataTable label={t('refused.title')} columns={columns} rows={rows} />}
          </Paged>
        )}
      </Loaded>
    </PageSection>
  );
}
