import Button from '@mui/material/Button';
import { Check, ThumbsDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SmallPrint } from '../../../ui/layout';
import { useText } from '../../../ui/useText';
import { markUnhelpful } from './chat-api';

/** Puts the question on the staff's list. The button stays, so that the focus does. */
export function Unhelpful({ replyId }: { replyId: string }): ReactNode {
  const t = useText();
  const [state, setState] = useState<'sent' | 'failed'>();
  function send(): void {
    if (state === 'sent') return;
    markUnhelpful(replyId).then(
      () => setState('sent'),
      () => setState('failed'),
    );
  }
  return (
    <div>
      <Button
        variant="text"
        size="small"
        color="inherit"
        aria-disabled={state === 'sent'}
        onClick={send}
        data-testid="unhelpful"
        sx={{ mx: -1.25, fontWeight: 400 }}
      >
        {state === 'sent' ? <Check /> : <ThumbsDown />}
        {t('chat.unhelpful')}
      </Button>
      <SmallPrint role="status">{state && t(`chat.unhelpful.${state}`)}</SmallPrint>
    </div>
  );
}
