import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { TestMailButton } from '../../lib/api/TestMailButton';
import { useAction } from '../../lib/api/useAction';
import { langOf, nameOf } from '../../lib/language-names';
import { useConfirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { Card, Prose, SmallPrint } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import {
  useNewsletterIssueSendMutation,
  useNewsletterIssueTestMutation,
  useNewsletterLettersQuery,
  type NewsletterLettersQuery,
} from './Issues.generated';

/** As the content editor lists it. */
export interface Post {
  id: string;
  version: number;
  name: { text: string; language: string | null };
  values: unknown;
}

/** What the readers of one language get. */
function Letter({
  language,
  writtenIn,
  readers,
  subject,
  body,
}: NewsletterLettersQuery['newsletterLetters'][number]): ReactNode {
  const t = useText();
  return (
    <Stack component="section" spacing={1} data-testid={`letter-${language}`}>
      <Typography variant="h3" lang={langOf(language)}>
        {nameOf(language)}
      </Typography>
      <SmallPrint>{t('issues.readers', { readers })}</SmallPrint>
      {writtenIn === language ? (
        <Card lang={langOf(language)} sx={{ overflowWrap: 'anywhere' }}>
          <strong>{subject}</strong>
          <Prose>{body}</Prose>
        </Card>
      ) : (
        <Notice>{t('issues.untranslated', { language: writtenIn })}</Notice>
      )}
    </Stack>
  );
}

export function IssuePreviewDialog({
  post,
  onClose,
}: {
  post: Post;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const { id, version: expectedVersion } = post;
  const query = useNewsletterLettersQuery({ variables: { id } });
  const [test] = useNewsletterIssueTestMutation({ variables: { id } });
  const [start] = useNewsletterIssueSendMutation({ variables: { id, expectedVersion } });
  const readers = query.data?.newsletterLetters.reduce((sum, letter) => sum + letter.readers, 0);

  async function send(): Promise<void> {
    const question = {
      title: t('issues.confirmSend', { readers }),
      body: t('issues.confirmSend.body'),
      action: t('issues.send'),
    };
    const messages = { success: 'issues.started', failure: 'issues.sendFailed' } as const;
    if ((await confirm(question)) && (await act(start(), messages))) onClose();
  }

  return (
    <Dialog wide title={t('issues.mail')} onClose={onClose}>
      <Loaded quiet query={query} failure="issues.loadFailed">
        {({ newsletterLetters: letters }) => (
          <>
            <Prose>{t('issues.subjectHint')}</Prose>
            {(post.values as { membersOnly: boolean }).membersOnly && (
              <Notice>{t('issues.membersOnly')}</Notice>
            )}
            {letters.map((letter) => (
              <Letter key={letter.language} {...letter} />
            ))}
            <Prose>{t('issues.testFirst')}</Prose>
            <TestMailButton send={() => test()} />
            {readers === 0 ? (
              <Notice data-testid="no-readers">{t('issues.noReaders')}</Notice>
            ) : (
              <div>
                <Button variant="contained" onClick={() => void send()} data-testid="send-issue">
                  <Send />
                  {t('issues.send')}
                </Button>
              </div>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
