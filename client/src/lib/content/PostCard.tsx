import Typography from '@mui/material/Typography';
import { CalendarDays, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Card, Prose, Row, SmallPrint } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { useText } from '../../ui/useText';
import { useFormat } from '../format';
import { langOf } from '../language-names';
import { usePaths } from '../paths';
import type { ListedPostFragment } from './Content.generated';

export function MembersOnly(): ReactNode {
  const t = useText();
  return (
    <Badge data-testid="members-only">
      <Lock />
      {t('news.membersOnly')}
    </Badge>
  );
}

/** By its day in UTC, so that the server and the browser say the same. */
export function PostDate({
  publishedAt,
  membersOnly,
}: Pick<ListedPostFragment, 'publishedAt' | 'membersOnly'>): ReactNode {
  const format = useFormat();
  return (
    <Row>
      <SmallPrint>{format.calendarDate(publishedAt.slice(0, 10))}</SmallPrint>
      {membersOnly && <MembersOnly />}
    </Row>
  );
}

export function PostCard({
  post,
  level,
}: {
  post: ListedPostFragment;
  level: 'h2' | 'h3';
}): ReactNode {
  const t = useText();
  const paths = usePaths();
  const format = useFormat();
  const lang = langOf(post.language);
  return (
    <Card as="li" sx={{ gap: 1 }} data-testid="post">
      <Typography variant="h3" component={level} lang={lang} sx={{ overflowWrap: 'anywhere' }}>
        <TextLink to={`${paths.news}/${post.slug}`}>{post.title}</TextLink>
      </Typography>
      <PostDate {...post} />
      {post.startsAt && (
        <Badge sx={{ alignSelf: 'flex-start' }}>
          <CalendarDays />
          {t('news.event', { time: format.moment(post.startsAt) })}
        </Badge>
      )}
      <Prose lang={lang}>{post.summary}</Prose>
    </Card>
  );
}
