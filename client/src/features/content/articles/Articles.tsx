import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useContentRefresh } from '../../../lib/content/useContentRefresh';
import { usePaths } from '../../../lib/paths';
import { TextLink } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import { useArticlesQuery } from './Articles.generated';

import { ArticleList } from './ArticleList';

export function Articles(): ReactNode {
  const t = useText();
  const paths = usePaths();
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
        {({ researchArticles }) => <ArticleList articles={researchArticles} />}
      </Loaded>
      <div>
        <TextLink to={paths.research} data-testid="to-research">
          {t('articles.all')}
        </TextLink>
      </div>
    </PageSection>
  );
}
