import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import {
  BookOpenText,
  Dna,
  HeartHandshake,
  Library,
  MailQuestion,
  MessageCircle,
  Microscope,
  Newspaper,
} from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { Card, SmallPrint } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { useText } from '../../ui/useText';
import { useNoveltiesQuery, useVisitRecordMutation } from './Novelties.generated';

const ICONS = {
  INVITATION: MailQuestion,
  REQUEST: MailQuestion,
  MESSAGE: MessageCircle,
  VARIANT: Dna,
  FAMILY: HeartHandshake,
  TRIAL: Microscope,
  POST: Newspaper,
  RESOURCE: Library,
  ARTICLE: Microscope,
  ANSWER: BookOpenText,
};

export function Novelties(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const query = useNoveltiesQuery();
  const [recordVisit] = useVisitRecordMutation();
  const isSeen = Boolean(query.data);
  useEffect(() => {
    // If this is lost, she is only shown the same things again.
    if (isSeen) recordVisit().catch(() => undefined);
  }, [isSeen, recordVisit]);

  return (
    <Loaded quiet query={query} failure="content.loadFailed">
      {({ novelties }) =>
        novelties.length === 0 ? (
          <SmallPrint data-testid="novelties">{t('novelties.none')}</SmallPrint>
        ) : (
          <Card as="section" data-testid="novelties">
            <Typography variant="h3" component="h2">
              {t('novelties.title')}
            </Typography>
            <Stack component="ul" spacing={1.5} sx={{ p: 0, listStyle: 'none' }}>
              {novelties.map(({ kind, title, language, page }, at) => {
                const Icon = ICONS[kind];
                return (
                  <li key={at} data-kind={kind}>
                    <SmallPrint sx={{ display: 'flex', gap: 1 }}>
                      <Icon style={{ marginTop: '0.2em' }} />
                      {t(`novelties.kind.${kind}`)}
                    </SmallPrint>
                    <TextLink
                      to={`${paths.home}/${page}`}
                      lang={langOf(language)}
                      style={{ overflowWrap: 'anywhere' }}
                    >
                      {title}
                    </TextLink>
                  </li>
                );
              })}
            </Stack>
          </Card>
        )
      }
    </Loaded>
  );
}
