import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { Language } from '@shared/languages';
import { localize } from '@shared/translations';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { TestMailButton } from '../../lib/api/TestMailButton';
import { useAction } from '../../lib/api/useAction';
import { multilingualOf } from '../../lib/forms/translated-values';
import { langOf, nameOf } from '../../lib/language-names';
import { useConfirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { Card, Prose, SmallPrint } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import {
  useNewsletterIssueSendMutation,
  useNewsletterIssueTestMutation,
  type IssueFragment,
  type NewsletterIssuesQuery,
} from './Issues.generated';

export type Audience = NewsletterIssuesQuery['newsletterAudience'];

/** What the readers of one language get. */
function Letter({
  issue,
  language,
  readers,
}: { issue: IssueFragment } & Audience[number]): ReactNode {
  const t = useText();
  const { subject, body } = issue;
  const text = localize(multilingualOf(issue, { subject, body }), language as Language);
  return (
    <Stack component="section" spacing={1} data-testid={`letter-${language}`}>
      <Typography variant="h3" lang={langOf(language)}>
        {nameOf(language)}
      </Typography>
      {issue.status === 'DRAFT' && <SmallPrint>{t('issues.readers', { readers })}</SmallPrint>}
      {text.language === language ? (
        <Card lang={langOf(language)} sx={{ overflowWrap: 'anywhere' }}>
          <strong>{text.subject}</strong>
          <Prose>{text.body}</Prose>
        </Card>
      ) : (
        <Notice>{t('issues.untranslated', { language: text.language })}</Notice>
      )}
    </Stack>
  );
}

interface Props {
  issue: IssueFragment;
  audience: Audience;
  onClose: () => void;
}

export function IssuePreviewDialog({ issue, audience, onClose }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [test] = useNewsletterIssueTestMutation({ variables: { id: issue.id } });
  const [start] = useNewsletterIssueSendMutation();
  const readers = audience.reduce((sum, group) => sum + group.readers, 0);

  async function send(): Promise<void> {
    const variables = { id: issue.id, expectedVersion: issue.version };
    const question = {
      title: t('issues.confirmSend', { readers }),
      body: t('issues.confirmSend.body'),
      action: t('issues.send'),
    };
    const messages = { success: 'issues.started', failure: 'issues.sendFailed' } as const;
    if ((await confirm(question)) && (await act(start({ variables }), messages))) onClose();
  }

  return (
    <Dialog wide title={t('content.preview')} onClose={onClose}>
      {audience.map((group) => (
        <Letter key={group.language} issue={issue} {...group} />
      ))}
      {issue.status === 'DRAFT' && (
        <>
          <Prose>{t('issues.testFirst')}</Prose>
          <TestMailButton send={() => test()} />
          <div>
            <Button variant="contained" onClick={() => void send()} data-testid="send-issue">
              <Send />
              {t('issues.send')}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
