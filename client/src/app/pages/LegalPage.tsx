import type { ReactNode } from 'react';
import { useParams, type Params } from 'react-router-dom';
import {
  LegalPageDocument,
  useLegalPageQuery,
  type LegalPageQueryVariables,
} from '../../features/legal/Legal.generated';
import { LegalText } from '../../features/legal/LegalText';
import { Loaded } from '../../lib/api/Loaded';
import type { Preload } from '../../lib/api/preload';
import { langOf } from '../../lib/language-names';
import { usePaths, type LegalSlug } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';
import NotFoundPage from './NotFoundPage';

/** Anything but a number asks for version 0, which never exists. */
function variablesOf(slug: LegalSlug, { version }: Params): LegalPageQueryVariables {
  if (version === undefined) return { slug };
  return { slug, version: /^\d{1,6}$/.test(version) ? Number(version) : 0 };
}

function LegalPage({ slug }: { slug: LegalSlug }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const query = useLegalPageQuery({ variables: variablesOf(slug, useParams()) });
  const page = (query.data ?? query.previousData)?.legalPage;
  if (page === null) return <NotFoundPage />;

  return (
    <Page
      title={page ? <span lang={langOf(page.language)}>{page.title}</span> : t(`${slug}.title`)}
      width={40}
    >
      <Loaded query={query} failure="content.loadFailed">
        {() => page && <LegalText page={page} path={paths[slug]} />}
      </Loaded>
    </Page>
  );
}

/** The page module for one legal text. */
export function legalPage(slug: LegalSlug): { default: () => ReactNode; preload: Preload } {
  return {
    default: () => <LegalPage key={slug} slug={slug} />,
    async preload(client, params) {
      const variables = variablesOf(slug, params);
      const { data } = await client.query({ query: LegalPageDocument, variables });
      return data?.legalPage ? undefined : 'NOT_FOUND';
    },
  };
}
