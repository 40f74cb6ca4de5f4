import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ChatStatus } from '@shared/chat';
import { BookOpenText, Siren, Sparkles } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { langOf } from '../../../lib/language-names';
import { usePaths } from '../../../lib/paths';
import { CloseButton } from '../../../ui/CloseButton';
import { SmallPrint } from '../../../ui/layout';
import { TextLink } from '../../../ui/links';
import { Loading } from '../../../ui/states';
import { SHORT, visuallyHidden } from '../../../ui/theme/measures';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { fetchStatus } from './chat-api';
import { ChatWindow } from './ChatWindow';
import { Composer } from './Composer';
import { ExchangeView, mishapOf } from './ExchangeView';
import { useConversation, type Exchange } from './useConversation';
import { Welcome } from './Welcome';

const MODE_ICONS = { knowledge_base: BookOpenText, model: Sparkles };

const scroller = {
  position: 'relative',
  flex: 1,
  display: 'flex',
  flexDirection: 'column',
  gap: 2.5,
  p: 2,
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  '& > *': { flex: 'none' },
  '&:focus-visible': { outlineOffset: -3 },
  [SHORT]: { overflowY: 'visible' },
} as const;

/** Undefined while it loads, and null if it cannot be had. */
function useStatus(isOpen: boolean): ChatStatus | null | undefined {
  const [status, setStatus] = useState<ChatStatus | null>();
  useEffect(() => {
    if (isOpen) fetchStatus().then(setStatus, () => setStatus(null));
  }, [isOpen]);
  return status;
}

function Mode({ status: { mode } }: { status: ChatStatus }): ReactNode {
  const t = useText();
  const Icon = MODE_ICONS[mode];
  return (
    <SmallPrint
      data-testid="chat-mode"
      data-mode={mode}
      sx={{ display: 'flex', gap: 0.75, color: color.calm }}
    >
      <Icon style={{ marginTop: '0.2em' }} />
      {t(`chat.mode.${mode}`)}
    </SmallPrint>
  );
}

/** Speaks a reply once, when it is complete, rather than word by word as it grows. */
function Announcer({ last }: { last: Exchange | undefined }): ReactNode {
  const t = useText();
  const mishap = last && mishapOf(t, last);
  const spoken =
    last?.state === 'done'
      ? last.reply.replace(/\]\([^\s)]*\)|[*\\[]/g, '')
      : mishap && `${mishap} ${t('chat.whenToCall')}`;
  return (
    <Box
      role="status"
      lang={langOf(last?.details?.language ?? null)}
      data-testid="announcer"
      sx={{ ...visuallyHidden, top: 0 }}
    >
      {spoken}
    </Box>
  );
}

export function ChatPanel({
  isOpen,
  onClose,
}: {
  isOpen: boolean;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const paths = usePaths();
  const titleId = useId();
  const status = useStatus(isOpen);
  const { exchanges, isWaiting, ask, retry } = useConversation(isOpen);
  const conversation = useRef<HTMLDivElement>(null);

  // A pressed suggestion disappears, and would take the keyboard's focus with it.
  const holdFocus = (): void => conversation.current?.focus({ preventScroll: true });
  function askSuggested(question: string): void {
    holdFocus();
    ask(question);
  }

  return (
    <ChatWindow isOpen={isOpen} labelledBy={titleId} onClose={onClose}>
      <Box
        sx={{ px: 2, py: 1.5, background: color.raised, borderBottom: `1px solid ${color.line}` }}
      >
        <Box sx={{ display: 'flex', alignItems: 'flex-start', justifyContent: 'space-between' }}>
          <Typography id={titleId} variant="h3" component="h2" sx={{ minWidth: 0 }}>
            {t('chat.title')}
          </Typography>
          <CloseButton onClick={onClose} />
        </Box>
        <SmallPrint>{t('chat.subtitle')}</SmallPrint>
        {status && <Mode status={status} />}
        <TextLink
          to={paths.urgent}
          data-testid="chat-urgent"
          style={{ fontWeight: 600, marginBottom: -8 }}
        >
          <Siren />
          {t('urgent.title')}
        </TextLink>
      </Box>
      <Box
        ref={conversation}
        role="group"
        aria-label={t('chat.conversation')}
        tabIndex={0}
        sx={scroller}
      >
        {status === undefined ? (
          <Loading />
        ) : (
          <Welcome status={status} onAsk={exchanges.length === 0 ? askSuggested : undefined} />
        )}
        {exchanges.map((exchange, index) => (
          <ExchangeView
            key={index}
            exchange={exchange}
            isLast={index === exchanges.length - 1}
            hasModel={status?.mode === 'model'}
            onAsk={askSuggested}
            onRetry={() => {
              holdFocus();
              retry();
            }}
          />
        ))}
      </Box>
      <Composer isBlocked={isWaiting || status === undefined} onAsk={ask} />
      <Announcer last={exchanges.at(-1)} />
    </ChatWindow>
  );
}
