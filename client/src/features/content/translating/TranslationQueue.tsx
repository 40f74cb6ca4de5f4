import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { parseLanguage } from '@shared/languages';
import { useId, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Loaded } from '../../../lib/api/Loaded';
import { reload } from '../../../lib/api/useLiveRefresh';
import { LanguageMark } from '../../../lib/content/LanguageMark';
import { useContentRefresh } from '../../../lib/content/useContentRefresh';
import { langOf, LANGUAGE_OPTIONS } from '../../../lib/language-names';
import { useLanguage } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { useSearchFlag } from '../../../lib/useSearchParam';
import { Choice } from '../../../ui/Choice';
import { Labelled } from '../../../ui/Labelled';
import { Card, Row, SmallPrint, Toolbar } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { Select } from '../../../ui/Select';
import { Empty } from '../../../ui/states';
import { useText } from '../../../ui/useText';
import type { TextKind } from '../editor/EntryField';
import { useTranslationQueueQuery, type QueuedTextFragment as Text } from './Translating.generated';
import { TranslationDialog } from './TranslationDialog';

const AT_A_TIME = 20;

function TextCard({ text, onOpen }: { text: Text; onOpen: () => void }): ReactNode {
  const t = useText();
  const { title, question, name, summary } = text.original as Record<string, string | undefined>;
  const heading =
    title ?? question ?? name ?? summary?.replace(/(?<start>^.{80}\S*)\s[^]*/, '$<start>…');
  const lang = langOf(text.originalLanguage);
  return (
    <Card as="li" sx={{ gap: 1, py: 2 }} data-testid="text">
      <SmallPrint>{t(`content.kind.${text.kind as TextKind}`)}</SmallPrint>
      <Typography variant="h4" component="h2" lang={lang} sx={{ overflowWrap: 'anywhere' }}>
        {heading}
      </Typography>
      <Row sx={{ justifyContent: 'space-between' }}>
        <LanguageMark state={text.translation.status} />
        <Button size="small" onClick={onOpen} data-testid="translate">
          {t(text.translation.status === 'CURRENT' ? 'common.edit' : 'translate.open')}
          <Unseen lang={lang}>{heading}</Unseen>
        </Button>
      </Row>
    </Card>
  );
}

export function TranslationQueue(): ReactNode {
  const t = useText();
  const id = useId();
  const { viewer, can } = useSession();
  const [params, setParams] = useSearchParams();
  const mayChoose = can('MANAGE_CONTENT');
  const pageLanguage = useLanguage();
  const language =
    parseLanguage(mayChoose ? params.get('into') : viewer?.translatesInto) ?? pageLanguage;
  const [finished, setFinished] = useSearchFlag('finished');
  const [shown, setShown] = useState(AT_A_TIME);
  // As she saw it, so that a live refresh never touches what she types.
  const [open, setOpen] = useState<Text>();
  const query = useTranslationQueueQuery({ variables: { language, finished } });
  useContentRefresh(query);

  return (
    <>
      <Toolbar>
        {mayChoose && (
          <Labelled id={id} label={t('translate.into')}>
            <Select
              id={id}
              name="into"
              value={language}
              options={LANGUAGE_OPTIONS}
              onChange={(into) => setParams({ into }, { replace: true })}
            />
          </Labelled>
        )}
        <Choice
          type="checkbox"
          name="finished"
          checked={finished}
          onChange={({ target }) => setFinished(target.checked)}
        >
          {t('translate.finished')}
        </Choice>
      </Toolbar>
      <Loaded query={query} failure="content.loadFailed">
        {({ translationQueue: texts }) =>
          texts.length === 0 ? (
            <Empty>{t(finished ? 'content.empty' : 'translate.empty')}</Empty>
          ) : (
            <Stack spacing={2}>
              <SmallPrint role="status">{t('translate.count', { count: texts.length })}</SmallPrint>
              <Stack component="ul" spacing={2} sx={{ p: 0 }}>
                {texts.slice(0, shown).map((text) => (
                  <TextCard key={text.id} text={text} onOpen={() => setOpen(text)} />
                ))}
              </Stack>
              {texts.length > shown && (
                <Button onClick={() => setShown(shown + AT_A_TIME)}>{t('translate.more')}</Button>
              )}
            </Stack>
          )
        }
      </Loaded>
      {open && (
        <TranslationDialog
          text={open}
          onClose={() => setOpen(undefined)}
          onSaved={() => reload(query)}
        />
      )}
    </>
  );
}
