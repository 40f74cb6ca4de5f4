import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Name } from '../../features/variant-library/names';
import { VariantDetails } from '../../features/variant-library/VariantDetails';
import {
  useVariantDetailsQuery,
  VariantDetailsDocument,
  type VariantDetailsQuery,
} from '../../features/variant-library/VariantDetails.generated';
import { Loaded } from '../../lib/api/Loaded';
import type { Preload } from '../../lib/api/preload';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { NOT_FOUND } from '../page-info';
import { useOwnTitle } from '../shell/useRouteEffects';
import NotFoundPage from './NotFoundPage';

/** The API shows an admin drafts, but this page is the same for everyone. */
const publishedIn = (data?: VariantDetailsQuery): VariantDetailsQuery['geneVariant'] =>
  data?.geneVariant?.published ? data.geneVariant : null;

export const preload: Preload = async (client, { id = '' }) => {
  const { data } = await client.query({ query: VariantDetailsDocument, variables: { id } });
  const variant = publishedIn(data);
  return variant ? { subject: variant.cdnaChange, alias: variant.proteinChange } : 'NOT_FOUND';
};

export default function VariantPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const query = useVariantDetailsQuery({ variables: { id: useParams().id ?? '' } });
  const variant = publishedIn(query.data);
  const isMissing = query.data && !variant;
  useOwnTitle(isMissing ? NOT_FOUND : { title: 'variants.title', subject: variant?.cdnaChange });
  if (isMissing) return <NotFoundPage />;

  return (
    <Page
      title={variant ? <Name>{variant.cdnaChange}</Name> : t('variantLibrary.variant')}
      lead={t('variantLibrary.variant.lead')}
      back={{ to: paths.variants, label: t('variants.title') }}
    >
      <Loaded query={query} failure="variants.loadFailed">
        {() => variant && <VariantDetails variant={variant} />}
      </Loaded>
    </Page>
  );
}
