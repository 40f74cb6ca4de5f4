import Button from '@mui/material/Button';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDelete } from '../../lib/api/editing';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePaging } from '../../lib/api/paging';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { TranslationMarks } from '../../lib/content/TranslationMarks';
import { useFormat } from '../../lib/format';
import { langOf, nameOf } from '../../lib/language-names';
import { RowActions, TwoLines } from '../../ui/cells';
import { DataTable, type Column } from '../../ui/DataTable';
import { Facts } from '../../ui/Facts';
import { Card, Row } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { useText } from '../../ui/useText';
import { IssueFormDialog } from './IssueFormDialog';
import { IssuePreviewDialog } from './IssuePreviewDialog';
import {
  useNewsletterChangedSubscription,
  useNewsletterIssueDeleteMutation,
  useNewsletterIssuesQuery,
  type IssueFragment as Issue,
} from './Issues.generated';

const PAGE_SIZE = 15;

function Progress({ status, sentAt, recipients, sent, failed }: Issue): ReactNode {
  const t = useText();
  const format = useFormat();
  const progress = t('issues.progress', { sent, recipients, failed });
  return (
    <div data-testid="issue-status" data-status={status}>
      <TwoLines
        first={t(status === 'SENT' && sent === 0 ? 'issues.noneSent' : `issues.status.${status}`)}
        second={sentAt && `${format.date(sentAt)} · ${progress}`}
      />
    </div>
  );
}

export function Issues(): ReactNode {
  const t = useText();
  const [editing, setEditing] = useState<Issue | 'new' | null>(null);
  const [previewed, setPreviewed] = useState<Issue | null>(null);
  const paging = usePaging(PAGE_SIZE);
  const query = useNewsletterIssuesQuery({ variables: paging.variables });
  useNewsletterChangedSubscription(useLiveRefresh(query));
  const [deleteIssue] = useNewsletterIssueDeleteMutation();
  const remove = useDelete(
    deleteIssue,
    { question: 'issues.confirmDelete', success: 'issues.deleted', failure: 'newsletter.failed' },
    () => reload(query),
  );

  const columns: Column<Issue>[] = [
    {
      heading: t('issues.subject'),
      cell: ({ subject, originalLanguage }) => (
        <span lang={langOf(originalLanguage)}>{subject}</span>
      ),
    },
    {
      heading: t('translation.all'),
      cell: ({ translations }) => <TranslationMarks translations={translations} />,
    },
    { heading: t('common.status'), cell: (issue) => <Progress {...issue} /> },
    {
      heading: t('common.actions'),
      isActions: true,
      cell: (issue) => (
        <RowActions
          name={issue.subject}
          lang={langOf(issue.originalLanguage)}
          onEdit={issue.status === 'DRAFT' ? () => setEditing(issue) : undefined}
          onDelete={() => remove(issue.id, issue.subject)}
        >
          <Button
            variant="text"
            size="small"
            onClick={() => setPreviewed(issue)}
            data-testid="preview-issue"
          >
            {t(issue.status === 'DRAFT' ? 'issues.previewAndSend' : 'content.preview')}
            <Unseen lang={langOf(issue.originalLanguage)}>{issue.subject}</Unseen>
          </Button>
        </RowActions>
      ),
    },
  ];

  return (
    <>
      <Row>
        <Button variant="contained" onClick={() => setEditing('new')} data-testid="add">
          <Plus />
          {t('issues.add')}
        </Button>
      </Row>
      <Loaded query={query} failure="issues.loadFailed">
        {({ newsletterAudience: audience, newsletterIssues }) => (
          <>
            <Card>
              <Facts
                facts={audience.map(({ language, readers }) => ({
                  label: nameOf(language),
                  value: t('issues.readers', { readers }),
                }))}
              />
            </Card>
            <Paged paging={paging} page={newsletterIssues} empty={t('issues.empty')}>
              {(rows) => <DataTable label={t('newsletter.title')} columns={columns} rows={rows} />}
            </Paged>
            {previewed && (
              <IssuePreviewDialog
                issue={previewed}
                audience={audience}
                onClose={() => setPreviewed(null)}
              />
            )}
          </>
        )}
      </Loaded>
      {editing && (
        <IssueFormDialog
          issue={editing === 'new' ? null : editing}
          onClose={() => setEditing(null)}
          onSaved={() => reload(query)}
        />
      )}
    </>
  );
}
