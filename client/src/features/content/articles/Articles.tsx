import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { LanguageNote } from '../../../lib/content/LanguageNote';
import { ReviewNote } from '../../../lib/content/Provenance';
import { useContentRefresh } from '../../../lib/content/useContentRefresh';
import { useFormat } from '../../../lib/format';
import { langOf } from '../../../lib/language-names';
import { Card, Columns, Prose, Row, SmallPrint } from '../../../ui/layout';
import { NewTabLink, Unseen } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { Empty } from '../../../ui/states';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { useArticlesQuery, type ArticlesQuery } from './Articles.generated';

export function Article({
  title,
  authors,
  journal,
  publishedDate,
  url,
  localized,
  review,
}: ArticlesQuery['researchArticles'][number]): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <Columns as="li" min={22} sx={{ gap: '12px 48px', py: 3.5 }} data-testid="article">
      <Stack spacing={1}>
        <SmallPrint sx={{ color: color.calm, fontWeight: 600 }}>
          {[format.calendarDate(publishedDate), journal].filter(Boolean).join(' · ')}
        </SmallPrint>
        <Typography variant="h4" component="h3" lang="en">
          {title}
        </Typography>
        <SmallPrint lang="en">{authors}</SmallPrint>
      </Stack>
      <Stack spacing={1} sx={{ alignItems: 'flex-start' }}>
        <LanguageNote language={localized.language} />
        <Prose lang={langOf(localized.language)} sx={{ color: color.text }}>
          {localized.summary}
        </Prose>
        <Row sx={{ gap: '0 28px' }}>
          {url && (
            <NewTabLink href={url}>
              {t('articles.read')}
              <Unseen lang="en">{title}</Unseen>
            </NewTabLink>
          )}
          <ReviewNote texts={[{ review }]} />
        </Row>
      </Stack>
    </Columns>
  );
}

export function Articles(): ReactNode {
  const t = useText();
  const query = useArticlesQuery();
  useContentRefresh(query);
  return (
    <PageSection
      title={t('articles.title')}
      lead={t('articles.lead')}
      id="research"
      testId="articles"
    >
      <Loaded query={query} failure="articles.loadFailed">
        {({ researchArticles }) =>
          researchArticles.length === 0 ? (
            <Empty>{t('articles.empty')}</Empty>
          ) : (
            <Card
              as="ul"
              sx={{ gap: 0, py: 0, '& li + li': { borderTop: `1px solid ${color.line}` } }}
            >
              {researchArticles.map((article) => (
                <Article key={article.id} {...article} />
              ))}
            </Card>
          )
        }
      </Loaded>
    </PageSection>
  );
}
