import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { usePostQuery } from '../../features/content/news/News.reading.generated';
import { PostText } from '../../features/content/news/PostText';
import { Loaded } from '../../lib/api/Loaded';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { Listen } from '../../ui/Listen';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { Moved, OwnHead } from '../own-head';
import NotFoundPage from './NotFoundPage';

export default function PostPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { slug = '' } = useParams();
  const { data, error, refetch } = usePostQuery({ variables: { slug } });
  const post = data?.post;
  if (post === null) return <NotFoundPage />;
  if (post && post.slug !== slug) return <Moved to={`${paths.news}/${post.slug}`} />;

  return (
    <Page
      title={post ? <span lang={langOf(post.language)}>{post.title}</span> : t('news.title')}
      back={{ to: paths.news, label: t('news.title') }}
      actions={<Listen />}
      width={44}
    >
      {post && <OwnHead title={post.title} description={post.summary || post.title} />}
      <Loaded query={{ data: post, error, refetch }} failure="content.loadFailed">
        {(shown) => <PostText post={shown} />}
      </Loaded>
    </Page>
  );
}
