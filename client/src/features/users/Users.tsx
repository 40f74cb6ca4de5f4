import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { ExportButton } from '../../lib/api/ExportButton';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { useCountryName } from '../../lib/useCountryName';
import { TwoLines } from '../../ui/cells';
import { DataTable, type Column } from '../../ui/DataTable';
import { EmailText } from '../../ui/EmailText';
import { Counters } from '../../ui/Facts';
import { PageSection } from '../../ui/Page';
import { SearchField } from '../../ui/SearchField';
import { useText } from '../../ui/useText';
import { EndSessions } from './EndSessions';
import { EraseUser } from './EraseUser';
import { RoleSelect } from './RoleSelect';
import { TranslatorSelect } from './TranslatorSelect';
import { useUserChangedSubscription, useUsersQuery, type UserRowFragment } from './Users.generated';

const PAGE_SIZE = 25;
const COUNTERS = ['total', 'verified', 'admins'] as const;

function useColumns(): Column<UserRowFragment>[] {
  const t = useText();
  const format = useFormat();
  const countryName = useCountryName();
  return [
    {
      heading: t('users.name'),
      cell: ({ profile, email }) =>
        profile ? (
          <TwoLines
            first={`${profile.forename} ${profile.surname}`}
            second={<EmailText>{email}</EmailText>}
          />
        ) : (
          <EmailText>{email}</EmailText>
        ),
    },
    {
      heading: t('field.userType'),
      cell: ({ profile }) =>
        profile ? (
          <TwoLines first={t(`userType.${profile.userType}`)} second={profile.organization} />
        ) : (
          t('common.none')
        ),
    },
    {
      heading: t('users.place'),
      cell: ({ profile }) =>
        profile ? (
          <TwoLines first={countryName(profile.country)} second={profile.city} />
        ) : (
          t('common.none')
        ),
    },
    {
      heading: t('users.joined'),
      cell: ({ createdAt, emailConfirmedAt }) => (
        <TwoLines
          first={format.date(createdAt)}
          second={t(emailConfirmedAt ? 'email.confirmed' : 'email.unconfirmed')}
        />
      ),
    },
    {
      heading: t('users.role'),
      cell: (user) => (
        <Stack spacing={1}>
          <RoleSelect user={user} />
          {user.role !== 'ADMIN' || user.translatesInto ? <TranslatorSelect user={user} /> : null}
        </Stack>
      ),
    },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: (user) => (
        <Stack sx={{ alignItems: 'start' }}>
          <EndSessions user={user} />
          <EraseUser user={user} />
        </Stack>
      ),
    },
  ];
}

export function Users(): ReactNode {
  const t = useText();
  const format = useFormat();
  const columns = useColumns();
  const [search, setSearch] = useState('');
  const paging = usePagingInAddress(search ? null : 'page', PAGE_SIZE, search);
  const query = useUsersQuery({ variables: { search, ...paging.variables } });
  useUserChangedSubscription(useLiveRefresh(query));
  const stats = (query.data ?? query.previousData)?.userStats;

  return (
    <>
      <Counters
        facts={COUNTERS.map((name) => ({
          label: t(`users.count.${name}`),
          value: stats ? format.number(stats[name]) : t('common.none'),
          testId: `count-${name}`,
        }))}
      />
      <PageSection title={t('users.title')} action={<ExportButton name="members" />}>
        <SearchField label={t('users.search')} onSearch={setSearch} />
        <Loaded query={query} failure="users.loadFailed">
          {({ users }) => (
            <Paged paging={paging} page={users} empty={t('users.empty')}>
              {(rows) => <DataTable label={t('users.title')} columns={columns} rows={rows} />}
            </Paged>
          )}
        </Loaded>
      </PageSection>
    </>
  );
}
