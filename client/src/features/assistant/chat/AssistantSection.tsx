import Button from '@mui/material/Button';
import { MessageCircleQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconCard } from '../../../ui/IconCard';
import { useText } from '../../../ui/useText';
import { useOpenChat } from './ChatProvider';

export function AssistantButton(): ReactNode {
  const t = useText();
  return (
    <Button
      variant="contained"
      aria-haspopup="dialog"
      onClick={useOpenChat()}
      data-testid="members-chat"
    >
      <MessageCircleQuestion />
      {t('chat.button')}
    </Button>
  );
}

export function AssistantSection(): ReactNode {
  const t = useText();
  const openChat = useOpenChat();
  return (
    <section data-testid="assistant-section">
      <IconCard
        level="h2"
        icon={MessageCircleQuestion}
        title={t('chat.title')}
        body={t('chat.section.body')}
      >
        <Button variant="contained" aria-haspopup="dialog" onClick={openChat}>
          {t('chat.subtitle')}
        </Button>
      </IconCard>
    </section>
  );
}
