import Button from '@mui/material/Button';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../../lib/content/LanguageNote';
import { PostDate } from '../../../lib/content/PostCard';
import { useFormat } from '../../../lib/format';
import { langOf } from '../../../lib/language-names';
import { usePaths } from '../../../lib/paths';
import { Facts } from '../../../ui/Facts';
import { Card } from '../../../ui/layout';
import { ServedMarkdown } from '../../../ui/ServedMarkdown';
import { useText } from '../../../ui/useText';
import type { PostQuery } from './News.reading.generated';

export function PostText({ post }: { post: NonNullable<PostQuery['post']> }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const format = useFormat();
  const { slug, startsAt, endsAt, place, language } = post;
  const lang = langOf(language);
  const facts = [
    { label: t('news.when'), value: startsAt && format.moment(startsAt), testId: 'starts' },
    { label: t('news.until'), value: endsAt && format.moment(endsAt) },
    { label: t('news.where'), value: place && <span lang={lang}>{place}</span> },
  ].filter(({ value }) => value);
  return (
    <>
      <PostDate {...post} />
      <LanguageNote language={language} />
      {facts.length > 0 && (
        <Card>
          <Facts facts={facts} />
          {startsAt && (
            <div>
              <Button href={`${paths.news}/${slug}.ics`} data-testid="calendar">
                <CalendarPlus />
                {t('news.calendar')}
              </Button>
            </div>
          )}
        </Card>
      )}
      <ServedMarkdown lang={lang} headings="h2" hasWarnings keepsLines>
        {post.body}
      </ServedMarkdown>
    </>
  );
}
