import Stack from '@mui/material/Stack';
import type { ChatStatus } from '@shared/chat';
import type { ReactNode } from 'react';
import { SmallPrint } from '../../../ui/layout';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { Suggestions } from './Suggestions';

const EXAMPLES = ['chat.example.what', 'chat.example.inherited', 'chat.example.treatment'] as const;

interface Props {
  /** Null when it could not be loaded. */
  status: ChatStatus | null;
  /** Absent once the conversation has begun. */
  onAsk?: (question: string) => void;
}

/** Who reads the chat comes first, where it is seen before anything is typed. */
export function Welcome({ status, onAsk }: Props): ReactNode {
  const t = useText();
  const privacy = status
    ? [
        t('chat.privacy.staff', { days: status.retentionDays }),
        status.provider
          ? t('chat.privacy.provider', { provider: status.provider })
          : t('chat.privacy.noProvider'),
      ].join(' ')
    : t('chat.privacy.unknown');
  return (
    <Stack spacing={2}>
      <SmallPrint
        data-testid="chat-privacy"
        sx={{ pl: 1.5, borderLeft: `3px solid ${color.calm}` }}
      >
        {privacy}
      </SmallPrint>
      <p>{t('chat.welcome')}</p>
      {onAsk && (
        <Suggestions
          title={t('chat.examples')}
          questions={EXAMPLES.map((id) => t(id))}
          onAsk={onAsk}
        />
      )}
    </Stack>
  );
}
