import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useContentPageQuery } from '../../features/content/pages/Page.reading.generated';
import { PageText } from '../../features/content/pages/PageText';
import { partsOf } from '../../ui/markdown-parts';
import { Loaded } from '../../lib/api/Loaded';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { Contents } from '../../ui/Contents';
import { Listen } from '../../ui/Listen';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { Moved, OwnHead } from '../own-head';
import NotFoundPage from './NotFoundPage';

/** Any page that an admin has added. */
export default function OwnPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { slug = '' } = useParams();
  const query = useContentPageQuery({ variables: { slug } });
  const page = query.data?.page;
  if (page === null) return <NotFoundPage />;
  if (page && page.slug !== slug) return <Moved to={`${paths.home}/${page.slug}`} />;

  const lang = langOf(page?.language ?? null);
  return (
    <Page
      title={page ? <span lang={lang}>{page.title}</span> : t('site.name')}
      lead={page?.lead && <span lang={lang}>{page.lead}</span>}
      actions={<Listen />}
      width={40}
    >
      {page && <OwnHead title={page.title} description={page.lead ?? page.title} />}
      <Loaded query={query} failure="content.loadFailed">
        {() =>
          page && (
            <>
              <Contents parts={partsOf(page.body, lang)} />
              <PageText page={page} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
