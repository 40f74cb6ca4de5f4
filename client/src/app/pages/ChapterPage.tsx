import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ChapterText } from '../../features/content/living/ChapterText';
import { useChapterQuery } from '../../features/content/living/Living.reading.generated';
import { Loaded } from '../../lib/api/Loaded';
import { useChosenCountry, useWithCountry } from '../../lib/content/country';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { Listen } from '../../ui/Listen';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { Moved, OwnHead } from '../own-head';
import NotFoundPage from './NotFoundPage';

export default function ChapterPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const withCountry = useWithCountry();
  const { slug = '' } = useParams();
  const query = useChapterQuery({ variables: { slug, country: useChosenCountry() } });
  const loaded = query.data?.chapter;
  if (loaded === null) return <NotFoundPage />;
  if (loaded && loaded.slug !== slug) return <Moved to={`${paths.living}/${loaded.slug}`} />;

  // It stays while another country's rules load.
  const earlier = query.previousData?.chapter;
  const chapter = loaded ?? (earlier?.slug === slug ? earlier : undefined);
  const lang = langOf(chapter?.language ?? null);
  return (
    <Page
      title={chapter ? <span lang={lang}>{chapter.title}</span> : t('living.title')}
      lead={chapter && <span lang={lang}>{chapter.lead}</span>}
      back={{ to: withCountry(paths.living), label: t('living.title') }}
      actions={<Listen />}
      width={44}
    >
      {chapter && <OwnHead title={chapter.title} description={chapter.lead} />}
      <Loaded
        query={{ ...query, data: chapter, previousData: undefined }}
        failure="content.loadFailed"
      >
        {(shown) => <ChapterText chapter={shown} />}
      </Loaded>
    </Page>
  );
}
