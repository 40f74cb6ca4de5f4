import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import Stack from '@mui/material/Stack';
import { styled } from '@mui/material/styles';
import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { describeProblem } from '../../../lib/api/payload';
import { Provenance } from '../../../lib/content/Provenance';
import { langOf } from '../../../lib/language-names';
import { Row, SmallPrint } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { Markdown } from '../../../ui/Markdown';
import { SHORT } from '../../../ui/theme/measures';
import { color } from '../../../ui/theme/palettes';
import { useText, type Translate } from '../../../ui/useText';
import { Suggestions } from './Suggestions';
import { Unhelpful } from './Unhelpful';
import type { Exchange } from './useConversation';

const Question = styled('p')({
  alignSelf: 'flex-end',
  maxWidth: '88%',
  padding: '8px 14px',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  background: color.raised,
  border: `1px solid ${color.border}`,
  borderRadius: '16px 16px 4px 16px',
});

const urgent = { p: 1.5, border: `3px solid ${color.danger}`, borderRadius: '14px' };

/** A reply opens with the question that it answers, which says nothing if those were her words. */
function withoutEcho(reply: string, question: string): string {
  const [first = '', ...rest] = reply.split('\n');
  return first.replaceAll('\\', '') === `**${question}**` ? rest.join('\n') : reply;
}

/** Why a reply is not whole, if it is not. */
export function mishapOf(t: Translate, { state, refusal }: Exchange): string | null {
  if (refusal) return describeProblem(t, refusal);
  if (state === 'stopped') return t('chat.stopped');
  return state === 'failed' ? t('chat.error') : null;
}

interface Props {
  exchange: Exchange;
  isLast: boolean;
  /** The site has a model, so a reply that came without it says so. */
  hasModel: boolean;
  onAsk: (question: string) => void;
  onRetry: () => void;
}

export function ExchangeView({ exchange, isLast, hasModel, onAsk, onRetry }: Props): ReactNode {
  const t = useText();
  const { question, reply, state, details } = exchange;
  const lang = langOf(details?.language ?? null);
  const mishap = mishapOf(t, exchange);

  // To the reply's start, not its end: what matters most comes first, and text must not run away.
  const start = useRef<HTMLDivElement>(null);
  useEffect(() => void start.current?.scrollIntoView(), []);

  return (
    <Stack
      spacing={1.5}
      sx={isLast ? { minHeight: '100%', [SHORT]: { minHeight: '70vh' } } : undefined}
    >
      <Question data-testid="question">
        <Unseen>{t('chat.you')}</Unseen>
        {question}
      </Question>
      <Stack
        ref={start}
        spacing={1}
        data-testid="reply"
        data-state={state}
        data-kind={details?.kind}
        sx={{
          scrollMarginTop: '5rem',
          [SHORT]: { scrollMarginTop: 8 },
          ...(details?.kind === 'urgent' && urgent),
        }}
      >
        <Unseen>{t('chat.assistant')}</Unseen>
        {details?.kind === 'urgent' && (
          <Row sx={{ gap: 1, color: color.danger, fontWeight: 600 }}>
            <TriangleAlert />
            {t('chat.kind.URGENT')}
          </Row>
        )}
        {reply && <Markdown lang={lang}>{withoutEcho(reply, question)}</Markdown>}
        {state === 'waiting' && (
          <Row data-testid="waiting" sx={{ color: color.muted }}>
            <CircularProgress size={24} aria-hidden />
            {t('common.wait')}
          </Row>
        )}
        {mishap && (
          <Box component="p" sx={{ color: color.danger, fontWeight: 600 }}>
            {mishap}
          </Box>
        )}
        {mishap && <p data-testid="when-to-call">{t('chat.whenToCall')}</p>}
        {hasModel && details?.mode === 'knowledge_base' && (
          <SmallPrint>{t('chat.withoutModel')}</SmallPrint>
        )}
        {details && details.sources.length > 0 && <Provenance texts={[details]} />}
      </Stack>
      {isLast && mishap && (
        <Button size="small" onClick={onRetry} data-testid="retry" sx={{ alignSelf: 'flex-start' }}>
          {t('common.retry')}
        </Button>
      )}
      {isLast && details && (
        <Suggestions
          title={t(details.kind === 'unknown' ? 'chat.examples' : 'chat.related')}
          questions={details.related}
          lang={lang}
          onAsk={onAsk}
        />
      )}
      {details?.id && <Unhelpful replyId={details.id} />}
    </Stack>
  );
}
