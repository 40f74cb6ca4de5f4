import Container from '@mui/material/Container';
import type { ReactNode } from 'react';
import type { ListedPostFragment } from '../../lib/content/Content.generated';
import { PostCard } from '../../lib/content/PostCard';
import { usePaths } from '../../lib/paths';
import { Columns } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';

export function LatestNews({ posts }: { posts: ListedPostFragment[] }): ReactNode {
  const t = useText();
  const paths = usePaths();
  if (posts.length === 0) return null;
  return (
    <Container sx={{ pb: 6 }}>
      <PageSection
        id="news"
        title={t('home.news.title')}
        action={<TextLink to={paths.news}>{t('home.news.all')}</TextLink>}
        testId="latest-news"
      >
        <Columns as="ul" min={18}>
          {posts.map((post) => (
            <PostCard key={post.slug} post={post} level="h3" />
          ))}
        </Columns>
      </PageSection>
    </Container>
  );
}
