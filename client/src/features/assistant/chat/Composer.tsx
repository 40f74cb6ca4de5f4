import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import { MAX_QUESTION_LENGTH } from '@shared/chat';
import { SendHorizontal } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { ariaOf, FieldError } from '../../../ui/Labelled';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';

/** Safari ends a composition before its Enter arrives, and marks that key only by this code. */
const IME_KEY_CODE = 229;

export function Composer({
  isBlocked,
  onAsk,
}: {
  isBlocked: boolean;
  onAsk: (question: string) => void;
}): ReactNode {
  const t = useText();
  const id = useId();
  const [text, setText] = useState('');
  const question = text.trim();
  // Not `maxLength`, which would silently cut what was pasted.
  const error =
    question.length > MAX_QUESTION_LENGTH
      ? t('error.TOO_LONG', { limit: MAX_QUESTION_LENGTH })
      : undefined;
  const canSend = question !== '' && !error && !isBlocked;

  function send(event: { preventDefault: () => void }): void {
    event.preventDefault();
    if (!canSend) return;
    onAsk(question);
    setText('');
  }

  function sendOnEnter(event: KeyboardEvent): void {
    const isComposing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key === 'Enter' && !event.shiftKey && !isComposing) send(event);
  }

  return (
    <Box component="form" onSubmit={send} sx={{ p: 1.5, borderTop: `1px solid ${color.line}` }}>
      <div aria-live="polite">
        <FieldError id={id} error={error} />
      </div>
      <Box sx={{ display: 'flex', alignItems: 'flex-end', gap: 1 }}>
        <OutlinedInput
          fullWidth
          multiline
          maxRows={4}
          id={id}
          name="question"
          value={text}
          placeholder={t('chat.placeholder')}
          error={Boolean(error)}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={sendOnEnter}
          inputProps={{
            ...ariaOf({ id, label: '', error }),
            'aria-label': t('chat.question'),
            enterKeyHint: 'send',
          }}
        />
        <Button
          type="submit"
          variant="contained"
          aria-label={t('chat.send')}
          aria-disabled={!canSend}
          data-testid="send"
          sx={{
            flex: 'none',
            width: 52,
            height: 52,
            p: 0,
            ...(!canSend && { pointerEvents: 'none' }),
          }}
        >
          <SendHorizontal />
        </Button>
      </Box>
    </Box>
  );
}
