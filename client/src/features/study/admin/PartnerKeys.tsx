import Button from '@mui/material/Button';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../../lib/api/paging';
import { useAction } from '../../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { TwoLines } from '../../../ui/cells';
import { useConfirm } from '../../../ui/Confirm';
import { DataTable, type Column } from '../../../ui/DataTable';
import { focusAround } from '../../../ui/focus';
import { Unseen } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import { NewKeyDialog } from './NewKeyDialog';
import {
  usePartnerKeyRevokeMutation,
  usePartnerKeysQuery,
  type PartnerKeysQuery,
} from './Partners.generated';
import { useRegisterChangedSubscription } from './RegisterAdmin.generated';

type Key = PartnerKeysQuery['partnerKeys']['nodes'][number];

export function PartnerKeys(): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const confirm = useConfirm();
  const paging = usePagingInAddress('page', 25);
  const [isAdding, setAdding] = useState(false);
  const query = usePartnerKeysQuery({ variables: paging.variables });
  useRegisterChangedSubscription(useLiveRefresh(query));
  const [revokeKey] = usePartnerKeyRevokeMutation();

  async function revoke({ id, name }: Key, button: Element): Promise<void> {
    const question = {
      title: t('partners.revoke.question'),
      body: name,
      action: t('partners.revoke'),
      isDestructive: true,
    };
    if (!(await confirm(question))) return;
    setTimeout(() => focusAround(button));
    const messages = { success: 'partners.revoked', failure: 'register.saveFailed' } as const;
    if (await act(revokeKey({ variables: { id } }), messages)) reload(query);
  }

  const columns: Column<Key>[] = [
    {
      heading: t('partners.name'),
      cell: ({ name, ending }) => <TwoLines first={name} second={`…${ending}`} />,
    },
    { heading: t('partners.created'), cell: ({ createdAt }) => format.date(createdAt) },
    {
      heading: t('partners.lastUsed'),
      cell: ({ lastUsedAt }) =>
        lastUsedAt ? format.dateTime(lastUsedAt) : t('partners.neverUsed'),
    },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: (key) =>
        key.revokedAt ? (
          t('partners.revokedOn', { date: format.date(key.revokedAt) })
        ) : (
          <Button
            variant="text"
            size="small"
            color="error"
            sx={{ mx: -1.25 }}
            onClick={({ currentTarget }) => void revoke(key, currentTarget)}
            data-testid="revoke"
          >
            {t('partners.revoke')}
            <Unseen>{key.name}</Unseen>
          </Button>
        ),
    },
  ];
  const add = (
    <Button variant="contained" onClick={() => setAdding(true)} data-testid="add">
      <Plus />
      {t('partners.add')}
    </Button>
  );

  return (
    <PageSection title={t('partners.keys')} action={add}>
      <Loaded query={query} failure="partners.loadFailed">
        {({ partnerKeys }) => (
          <Paged paging={paging} page={partnerKeys} empty={t('partners.empty')}>
            {(keys) => <DataTable label={t('partners.keys')} columns={columns} rows={keys} />}
          </Paged>
        )}
      </Loaded>
      {isAdding && (
        <NewKeyDialog
          onClose={() => {
            setAdding(false);
            reload(query);
          }}
        />
      )}
    </PageSection>
  );
}
