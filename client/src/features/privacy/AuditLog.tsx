import Box from '@mui/material/Box';
import { AUDIT_ACTIONS, type AuditAction } from '@shared/audit';
import { useId, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { useSearchParam } from '../../lib/useSearchParam';
import { NoWrap, TwoLines } from '../../ui/cells';
import { DataTable, type Column } from '../../ui/DataTable';
import { EmailText } from '../../ui/EmailText';
import { Labelled } from '../../ui/Labelled';
import { Select } from '../../ui/Select';
import { useText } from '../../ui/useText';
import {
  useAuditEntryChangedSubscription,
  useAuditLogQuery,
  type AuditLogQuery,
} from './AuditLog.generated';

type Entry = AuditLogQuery['auditEntries']['nodes'][number];

const PAGE_SIZE = 50;
const ROLES = ['USER', 'MODERATOR', 'ADMIN'] as const;
/** With no subject left, these were about an account that has since been erased. */
const ABOUT_AN_ACCOUNT: AuditAction[] = [
  'ROLE_CHANGED',
  'SECOND_FACTORS_REMOVED',
  'DATA_EXPORTED',
  'CHATS_DELETED',
  'ACCOUNT_ERASED',
];

function useColumns(): Column<Entry>[] {
  const t = useText();
  const format = useFormat();
  function detailOf({ action, detail, times }: Entry): string | false {
    const role = action === 'ROLE_CHANGED' && ROLES.find((name) => name === detail);
    if (role) return t('audit.newRole', { role: t(`role.${role}`) });
    return times > 1 && t('audit.times', { times });
  }
  return [
    {
      heading: t('audit.what'),
      cell: (entry) => (
        <TwoLines first={t(`audit.action.${entry.action}`)} second={detailOf(entry)} />
      ),
    },
    {
      heading: t('audit.who'),
      cell: ({ actor, byCommand }) =>
        actor ? (
          <EmailText>{actor.email}</EmailText>
        ) : (
          t(byCommand ? 'audit.byCommand' : 'audit.erased')
        ),
    },
    {
      heading: t('audit.whose'),
      cell: ({ subject, action }) =>
        subject ? (
          <EmailText>{subject.email}</EmailText>
        ) : (
          t(ABOUT_AN_ACCOUNT.includes(action) ? 'audit.erased' : 'common.none')
        ),
    },
    {
      heading: t('audit.when'),
      cell: ({ createdAt }) => <NoWrap>{format.dateTime(createdAt)}</NoWrap>,
    },
  ];
}

export function AuditLog(): ReactNode {
  const t = useText();
  const id = useId();
  const columns = useColumns();
  const [chosen, setAction] = useSearchParam('action', AUDIT_ACTIONS);
  const action = chosen || undefined;
  const paging = usePagingInAddress('page', PAGE_SIZE, action);
  const query = useAuditLogQuery({ variables: { action, ...paging.variables } });
  useAuditEntryChangedSubscription(useLiveRefresh(query));

  return (
    <>
      <Box sx={{ maxWidth: '28rem' }}>
        <Labelled id={id} label={t('audit.filter')}>
          <Select
            id={id}
            name="action"
            value={action ?? ''}
            options={[
              { value: '', label: t('audit.everything') },
              ...AUDIT_ACTIONS.map((value) => ({ value, label: t(`audit.action.${value}`) })),
            ]}
            onChange={setAction}
          />
        </Labelled>
      </Box>
      <Loaded query={query} failure="audit.loadFailed">
        {({ auditEntries }) => (
          <Paged paging={paging} page={auditEntries} empty={t('audit.empty')}>
            {(rows) => <DataTable label={t('audit.title')} columns={columns} rows={rows} />}
          </Paged>
        )}
      </Loaded>
    </>
  );
}
