import { type LegalSlug } from '@shared/paths';
import type { ReactNode } from 'react';
import { useParams, type Params } from 'react-router-dom';
import {
  useLegalPageQuery,
  type LegalPageQueryVariables,
} from '../../features/legal/Legal.reading.generated';
import { LegalText } from '../../features/legal/LegalText';
import { Loaded } from '../../lib/api/Loaded';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { OwnHead } from '../own-head';
import NotFoundPage from './NotFoundPage';

/** Anything but a number asks for version 0, which never exists. */
function variablesOf(slug: LegalSlug, { version }: Params): LegalPageQueryVariables {
  if (version === undefined) return { slug };
  return { slug, version: /^\d{1,6}$/.test(version) ? Number(version) : 0 };
}

function LegalPage({ slug }: { slug: LegalSlug }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const params = useParams();
  const query = useLegalPageQuery({ variables: variablesOf(slug, params) });
  const page = (query.data ?? query.previousData)?.legalPage;
  if (page === null) return <NotFoundPage />;

  return (
    <Page
      title={page ? <span lang={langOf(page.language)}>{page.title}</span> : t(`${slug}.title`)}
      width={40}
    >
      {/* With no description: a search should find the text in force, not an earlier version. */}
      {params.version && <OwnHead title={t(`${slug}.title`)} />}
      <Loaded query={query} failure="content.loadFailed">
        {() => page && <LegalText page={page} path={paths[slug]} />}
      </Loaded>
    </Page>
  );
}

/** The page module for one legal text. */
export function legalPage(slug: LegalSlug): { default: () => ReactNode } {
  return { default: () => <LegalPage key={slug} slug={slug} /> };
}
