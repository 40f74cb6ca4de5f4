import Button from '@mui/material/Button';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../lib/api/useAction';
import { useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { langOfName } from '../../lib/language-names';
import { TwoLines } from '../../ui/cells';
import { useConfirm } from '../../ui/Confirm';
import { Row } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { useText } from '../../ui/useText';
import { IssuePreviewDialog, type Post } from './IssuePreviewDialog';
import {
  useNewsletterChangedSubscription,
  useNewsletterIssuesQuery,
  useNewsletterIssueStopMutation,
  type IssueFragment,
} from './Issues.generated';

function Progress({ id, status, sentAt, recipients, sent, failed }: IssueFragment): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const confirm = useConfirm();
  const [stopIssue] = useNewsletterIssueStopMutation({ variables: { id } });

  async function stop(): Promise<void> {
    if (
      !(await confirm({
        title: t('issues.stop.confirm'),
        action: t('issues.stop'),
        isDestructive: true,
      }))
    )
      return;
    await act(stopIssue(), { success: 'issues.stopped', failure: 'newsletter.failed' });
  }

  return (
    <Row data-testid="issue-status" data-status={status}>
      <TwoLines
        first={t('issues.state', {
          state: t(status === 'SENT' && sent === 0 ? 'issues.noneSent' : `issues.status.${status}`),
        })}
        second={`${format.date(sentAt)} · ${t('issues.progress', { sent, recipients, failed })}`}
      />
      {status === 'SENDING' && (
        <Button size="small" color="error" onClick={() => void stop()} data-testid="stop-issue">
          {t('issues.stop')}
        </Button>
      )}
    </Row>
  );
}

function Mailing({ post, issue }: { post: Post; issue: IssueFragment | undefined }): ReactNode {
  const t = useText();
  // As she saw it: a later edit by someone else is not what she has previewed.
  const [previewed, setPreviewed] = useState<Post>();
  return (
    <div>
      {issue ? (
        <Progress {...issue} />
      ) : (
        <Button size="small" onClick={() => setPreviewed(post)} data-testid="preview-issue">
          <Send />
          {t('issues.mail')}
          <Unseen lang={langOfName(post.name.text, post.name.language)}>{post.name.text}</Unseen>
        </Button>
      )}
      {previewed && <IssuePreviewDialog post={previewed} onClose={() => setPreviewed(undefined)} />}
    </div>
  );
}

/** For a post's card: the way to mail it, or how far its mail has got. */
export function useMailing(): (post: Post) => ReactNode {
  const query = useNewsletterIssuesQuery();
  useNewsletterChangedSubscription(useLiveRefresh(query));
  const issues = (query.data ?? query.previousData)?.newsletterIssues;
  return function mailingOf(post) {
    // If the list failed to load, the server still sends nothing twice.
    return (
      (issues ?? query.error) && (
        <Mailing post={post} issue={issues?.find(({ id }) => id === post.id)} />
      )
    );
  };
}
