import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Loaded } from '../../../lib/api/Loaded';
import { PostCard } from '../../../lib/content/PostCard';
import { LinkButton } from '../../../ui/links';
import { Empty } from '../../../ui/states';
import { useText } from '../../../ui/useText';
import { usePostsQuery } from './News.reading.generated';

/** Paged by a link, which works with no script. */
export function Posts(): ReactNode {
  const t = useText();
  const query = usePostsQuery({ variables: { after: useSearchParams()[0].get('after') } });
  return (
    <Loaded query={query} failure="content.loadFailed">
      {({ posts: { nodes, pageInfo } }) => (
        <>
          {nodes.length === 0 ? (
            <Empty>{t('news.empty')}</Empty>
          ) : (
            <Stack component="ul" spacing={2} sx={{ p: 0 }}>
              {nodes.map((post) => (
                <PostCard key={post.slug} post={post} level="h2" />
              ))}
            </Stack>
          )}
          {pageInfo.hasNextPage && (
            <div>
              <LinkButton to={`?after=${pageInfo.endCursor}`} data-testid="older">
                {t('news.older')}
              </LinkButton>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
