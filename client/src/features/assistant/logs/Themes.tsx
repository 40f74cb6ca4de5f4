import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { useSearchFlag } from '../../../lib/useSearchParam';
import { Badge, Row } from '../../../ui/layout';
import { PageSection } from '../../../ui/Page';
import { Empty } from '../../../ui/states';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { useChatLogChangedSubscription, useChatThemesQuery } from './ChatLogs.generated';

export function Themes(): ReactNode {
  const t = useText();
  const format = useFormat();
  const [hideStopWords, setHideStopWords] = useSearchFlag('hideStopWords');
  const query = useChatThemesQuery({ variables: { hideStopWords } });
  useChatLogChangedSubscription(useLiveRefresh(query));

  const toggle = (
    <Switch
      name="hideStopWords"
      checked={hideStopWords}
      onChange={(_event, checked) => setHideStopWords(checked)}
    />
  );
  return (
    <PageSection
      title={t('chatLogs.themes')}
      testId="themes"
      action={
        <FormControlLabel
          sx={{ m: 0, gap: 1 }}
          label={t('chatLogs.hideStopWords')}
          control={toggle}
        />
      }
    >
      <Loaded query={query} failure="chatLogs.loadFailed" quiet>
        {({ chatThemes }) =>
          chatThemes.length === 0 ? (
            <Empty>{t('chatLogs.noThemes')}</Empty>
          ) : (
            <Row as="ol" sx={{ gap: 1 }}>
              {chatThemes.map(({ word, count }) => (
                <Badge as="li" key={word} data-testid="theme" sx={{ overflowWrap: 'anywhere' }}>
                  {word}{' '}
                  <strong style={{ color: color.accent, flex: 'none' }}>
                    {format.number(count)}
                  </strong>
                </Badge>
              ))}
            </Row>
          )
        }
      </Loaded>
    </PageSection>
  );
}
