import Button from '@mui/material/Button';
import { Link, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDelete } from '../../lib/api/editing';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { useAction } from '../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { useSearchParam } from '../../lib/useSearchParam';
import { RowActions, TwoLines } from '../../ui/cells';
import { useConfirm } from '../../ui/Confirm';
import { DataTable, type Column } from '../../ui/DataTable';
import { EmailText } from '../../ui/EmailText';
import { Filter } from '../../ui/Filter';
import { Row, Toolbar } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { SearchField } from '../../ui/SearchField';
import { useText } from '../../ui/useText';
import {
  useInviteeChangedSubscription,
  useInviteeDeleteMutation,
  useInviteesQuery,
  useInviteesRemindMutation,
  type ListedInviteeFragment as Invitee,
} from './Invitees.generated';
import { LinkDialog } from './LinkDialog';
import { PeopleImportDialog } from './PeopleImportDialog';

const PAGE_SIZE = 25;

function Standing({ hasJoined, remindedAt, expiresAt }: Invitee): ReactNode {
  const t = useText();
  const format = useFormat();
  if (hasJoined) return <strong data-testid="joined">{t('people.joined')}</strong>;
  const notes = [
    remindedAt && t('people.reminded', { date: format.date(remindedAt) }),
    t('people.expires', { date: format.date(expiresAt) }),
  ];
  return <TwoLines first={t('people.waiting')} second={notes.filter(Boolean).join('\n')} />;
}

export function Invitees(): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const confirm = useConfirm();
  const [dialog, setDialog] = useState<'import' | 'link'>();
  const [search, setSearch] = useState('');
  const [show, setShow] = useSearchParam('show');
  const paging = usePagingInAddress(search ? null : 'page', PAGE_SIZE, search, show);
  const query = useInviteesQuery({
    variables: { search, hasJoined: show ? show === 'joined' : null, ...paging.variables },
  });
  useInviteeChangedSubscription(useLiveRefresh(query));
  const [sendReminders] = useInviteesRemindMutation();
  const [deleteInvitee] = useInviteeDeleteMutation();
  const failure = 'people.failed';
  const remove = useDelete(
    deleteInvitee,
    { question: 'people.delete.confirm', success: 'people.deleted', failure },
    () => reload(query),
  );
  const due = query.data?.inviteesToRemind ?? 0;

  async function remind(id: string | null, whom: string): Promise<void> {
    if (
      !(await confirm({
        title: t('people.remind.confirm'),
        body: whom,
        action: t('people.remind'),
      }))
    )
      return;
    if (await act(sendReminders({ variables: { id } }), { success: 'people.remind.done', failure }))
      reload(query);
  }

  function close(): void {
    setDialog(undefined);
    reload(query);
  }

  const columns: Column<Invitee>[] = [
    {
      heading: t('people.person'),
      cell: ({ name, email }) => {
        const address = email ? <EmailText>{email}</EmailText> : t('people.byLink');
        return <TwoLines first={name ?? address} second={name && address} />;
      },
    },
    { heading: t('people.invited'), cell: ({ createdAt }) => format.date(createdAt) },
    { heading: t('common.status'), cell: (invitee) => <Standing {...invitee} /> },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: ({ id, name, email, hasJoined, remindedAt }) => (
        <RowActions name={email ?? name!} onDelete={() => remove(id, email ?? name!)}>
          {email && !hasJoined && !remindedAt && (
            <Button
              variant="text"
              size="small"
              onClick={() => void remind(id, email)}
              data-testid="remind"
            >
              {t('people.remind')}
              <Unseen>{email}</Unseen>
            </Button>
          )}
        </RowActions>
      ),
    },
  ];

  return (
    <>
      <Row>
        <Button variant="contained" onClick={() => setDialog('import')} data-testid="import">
          <Upload />
          {t('people.upload')}
        </Button>
        <Button onClick={() => setDialog('link')} data-testid="make-link">
          <Link />
          {t('people.link')}
        </Button>
      </Row>
      {due > 0 && (
        <Notice heading={t('people.remindAll.lead')}>
          <div>
            <Button
              onClick={() => void remind(null, t('people.remindAll', { count: due }))}
              data-testid="remind-all"
            >
              {t('people.remindAll', { count: due })}
            </Button>
          </div>
        </Notice>
      )}
      <Toolbar>
        <SearchField label={t('people.search')} onSearch={setSearch} />
        <Filter
          name="show"
          label={t('people.show')}
          value={show}
          all={t('people.show.all')}
          options={(['joined', 'waiting'] as const).map((value) => ({
            value,
            label: t(`people.show.${value}`),
          }))}
          onChange={setShow}
        />
      </Toolbar>
      <Loaded query={query} failure="people.loadFailed">
        {({ invitees }) => (
          <Paged paging={paging} page={invitees} empty={t('people.empty')}>
            {(rows) => <DataTable label={t('people.title')} columns={columns} rows={rows} />}
          </Paged>
        )}
      </Loaded>
      {dialog === 'import' && <PeopleImportDialog onClose={close} />}
      {dialog === 'link' && <LinkDialog onClose={close} />}
    </>
  );
}
