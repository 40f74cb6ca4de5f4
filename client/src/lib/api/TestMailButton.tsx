import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { MailCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import { useSession } from '../session/SessionProvider';
import { describeProblem, resultOf, type Payload } from './payload';
import { doubtOf, type Doubt } from './send-once';

type Result = Payload & { doubt?: Doubt; failure?: string | null; writtenToFile?: boolean | null };

interface Props {
  send: () => Promise<{ data?: { result: Result } }>;
}

/** Mails the admin herself, and says what the mail server answered. */
export function TestMailButton({ send }: Props): ReactNode {
  const t = useText();
  const email = useSession().viewer?.email;
  const [result, setResult] = useState<Result | 'sending'>();

  async function test(): Promise<void> {
    if (result === 'sending') return;
    setResult('sending');
    const failed = { userErrors: [], failure: t('common.checkConnection') };
    setResult(await resultOf(send()).catch((error) => ({ ...failed, doubt: doubtOf(error) })));
  }

  function outcome({ userErrors: [problem], doubt, failure, writtenToFile }: Result): ReactNode {
    const cause = problem ? describeProblem(t, problem) : failure;
    if (cause) {
      return (
        <Notice
          tone="error"
          heading={t(doubt ? `doubt.${doubt}.title` : 'mailTest.failed')}
          data-testid="test-failed"
        >
          {cause}
        </Notice>
      );
    }
    return (
      <Notice tone={writtenToFile ? 'info' : 'success'} data-testid="test-sent">
        {writtenToFile ? t('mailTest.writtenToFile') : t('mailTest.sent', { email })}
      </Notice>
    );
  }

  return (
    <Stack spacing={2} sx={{ alignItems: 'flex-start' }}>
      <Button
        onClick={() => void test()}
        aria-disabled={result === 'sending'}
        data-testid="send-test"
      >
        <MailCheck />
        {t(result === 'sending' ? 'common.wait' : 'mailTest.send')}
      </Button>
      <div role="status">{typeof result === 'object' && outcome(result)}</div>
    </Stack>
  );
}
