import { useState, type ReactNode } from 'react';
import { useDelete } from '../../lib/api/editing';
import { ExportButton } from '../../lib/api/ExportButton';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { langOf, nameOf } from '../../lib/language-names';
import { RowActions } from '../../ui/cells';
import { DataTable, type Column } from '../../ui/DataTable';
import { EmailText } from '../../ui/EmailText';
import { Toolbar } from '../../ui/layout';
import { SearchField } from '../../ui/SearchField';
import { useText } from '../../ui/useText';
import {
  useNewsletterChangedSubscription,
  useNewsletterSubscriberDeleteMutation,
  useNewsletterSubscribersQuery,
  type NewsletterSubscribersQuery,
} from './Issues.generated';

const PAGE_SIZE = 25;

type Subscriber = NewsletterSubscribersQuery['newsletterSubscribers']['nodes'][number];

export function Subscribers(): ReactNode {
  const t = useText();
  const format = useFormat();
  const [search, setSearch] = useState('');
  const paging = usePagingInAddress(search ? null : 'page', PAGE_SIZE, search);
  const query = useNewsletterSubscribersQuery({ variables: { search, ...paging.variables } });
  useNewsletterChangedSubscription(useLiveRefresh(query));
  const [deleteSubscriber] = useNewsletterSubscriberDeleteMutation();
  const remove = useDelete(
    deleteSubscriber,
    {
      question: 'subscribers.confirmDelete',
      success: 'subscribers.deleted',
      failure: 'newsletter.failed',
    },
    () => reload(query),
  );

  const columns: Column<Subscriber>[] = [
    { heading: t('field.email'), cell: ({ email }) => <EmailText>{email}</EmailText> },
    {
      heading: t('subscribers.language'),
      cell: ({ language }) => <span lang={langOf(language)}>{nameOf(language)}</span>,
    },
    { heading: t('subscribers.since'), cell: ({ createdAt }) => format.date(createdAt) },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: ({ id, email }) => <RowActions name={email} onDelete={() => remove(id, email)} />,
    },
  ];

  return (
    <>
      <Toolbar>
        <SearchField label={t('subscribers.search')} onSearch={setSearch} />
        <ExportButton name="subscribers" />
      </Toolbar>
      <Loaded query={query} failure="issues.loadFailed">
        {({ newsletterSubscribers: page }) => (
          <Paged paging={paging} page={page} empty={t('subscribers.empty')}>
            {(rows) => <DataTable label={t('newsletter.title')} columns={columns} rows={rows} />}
          </Paged>
        )}
      </Loaded>
    </>
  );
}
