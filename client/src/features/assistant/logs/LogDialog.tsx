import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { ThumbsDown, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFormat } from '../../../lib/format';
import { langOf } from '../../../lib/language-names';
import { Dialog } from '../../../ui/Dialog';
import { Badge, Prose, Row, SmallPrint } from '../../../ui/layout';
import { Markdown } from '../../../ui/Markdown';
import { color } from '../../../ui/theme/palettes';
import { useText, type Translate } from '../../../ui/useText';
import type { ChatLogRowFragment as Log } from './ChatLogs.generated';

/** The content editor's form for a new answer. It is another feature's, so the page hands it in. */
export type AnswerForm = (props: {
  chatLog: Log;
  onClose: () => void;
  onSaved?: () => void;
}) => ReactNode;

export const authorOf = (t: Translate, { author }: Log): string =>
  author ? `${author.forename} ${author.surname}` : t('chatLogs.anonymous');

function Kind({ log: { kind } }: { log: Log }): ReactNode {
  const t = useText();
  return (
    <Badge>
      {kind === 'URGENT' && <TriangleAlert style={{ color: color.danger }} />}
      {t(`chat.kind.${kind}`)}
    </Badge>
  );
}

/** What staff should notice in a list. */
export function Marks({ log }: { log: Log }): ReactNode {
  const t = useText();
  return (
    <>
      {log.kind === 'URGENT' && <Kind log={log} />}
      {log.unhelpful && (
        <Badge data-testid="marked-unhelpful">
          <ThumbsDown />
          {t('chatLogs.unhelpful')}
        </Badge>
      )}
    </>
  );
}

interface Props {
  log: Log;
  answerForm: AnswerForm;
  onClose: () => void;
}

export function LogDialog({ log, answerForm, onClose }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const [isDrafting, setDrafting] = useState(false);
  const lang = langOf(log.language);
  if (isDrafting) return answerForm({ chatLog: log, onClose });
  return (
    <Dialog title={t('chatLogs.dialog')} onClose={onClose}>
      <Row>
        <SmallPrint>
          {authorOf(t, log)} · {format.dateTime(log.createdAt)}
        </SmallPrint>
        <Kind log={log} />
        {log.mode === 'MODEL' && <Badge>{t('chat.mode.model')}</Badge>}
      </Row>
      <Stack spacing={1}>
        <Typography variant="h3" color="secondary">
          {t('chatLogs.question')}
        </Typography>
        <Prose lang={lang} sx={{ color: color.text, overflowWrap: 'anywhere' }}>
          {log.userMessage}
        </Prose>
      </Stack>
      <Stack spacing={1}>
        <Typography variant="h3" color="secondary">
          {t('chatLogs.answer')}
        </Typography>
        <Markdown lang={lang}>{log.assistantMessage || t('chat.stopped')}</Markdown>
      </Stack>
      <div>
        <Button onClick={() => setDrafting(true)} data-testid="draft-from-log">
          {t('chatLogs.draft')}
        </Button>
      </div>
    </Dialog>
  );
}
