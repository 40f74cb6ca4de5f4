import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { PREPRINT } from '@shared/research';
import { LanguageNote } from '../../../lib/content/LanguageNote';
import { ReviewNote } from '../../../lib/content/Provenance';
import { useFormat } from '../../../lib/format';
import { langOf } from '../../../lib/language-names';
import { Badge, Card, Columns, Prose, SmallPrint } from '../../../ui/layout';
import { NewTabLink, Unseen } from '../../../ui/links';
import { Empty } from '../../../ui/states';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { type ShownArticleFragment } from './Articles.generated';

/** Led by what it found: the title is for specialists, and in English. */
export function Article({
  title,
  authors,
  journal,
  publishedDate,
  url,
  localized,
  review,
}: ShownArticleFragment): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <Columns as="li" min={22} sx={{ gap: '12px 48px', py: 3.5 }} data-testid="article">
      <Stack spacing={1} sx={{ alignItems: 'flex-start' }}>
        <LanguageNote language={localized.language} />
        <Prose lang={langOf(localized.language)} sx={{ color: color.text }}>
          {localized.summary}
        </Prose>
        {journal?.startsWith(PREPRINT) && <Badge>{t('articles.preprint')}</Badge>}
        <ReviewNote texts={[{ review }]} />
      </Stack>
      <Stack spacing={1} sx={{ alignItems: 'flex-start', overflowWrap: 'anywhere' }}>
        <SmallPrint sx={{ color: color.calm, fontWeight: 600 }}>
          {[format.calendarDate(publishedDate), journal].filter(Boolean).join(' · ')}
        </SmallPrint>
        <Typography variant="h4" component="h3" lang="en">
          {title}
        </Typography>
        <SmallPrint lang="en">{authors}</SmallPrint>
        {url && (
          <NewTabLink href={url}>
            {t('articles.read')}
            <Unseen lang="en">{title}</Unseen>
          </NewTabLink>
        )}
      </Stack>
    </Columns>
  );
}

export function ArticleList({ articles }: { articles: ShownArticleFragment[] }): ReactNode {
  const t = useText();
  if (articles.length === 0) return <Empty>{t('articles.empty')}</Empty>;
  return (
    <Card as="ul" sx={{ gap: 0, py: 0, '& li + li': { borderTop: `1px solid ${color.line}` } }}>
      {articles.map((article) => (
        <Article key={article.id} {...article} />
      ))}
    </Card>
  );
}
