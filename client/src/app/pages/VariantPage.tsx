import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { VariantDetails } from '../../features/variant-library/VariantDetails';
import { useVariantDetailsQuery } from '../../features/variant-library/VariantDetails.generated';
import { Loaded } from '../../lib/api/Loaded';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import { OwnHead } from '../own-head';
import NotFoundPage from './NotFoundPage';

export default function VariantPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const query = useVariantDetailsQuery({ variables: { id: useParams().id ?? '' } });
  // The API shows an admin drafts, but this page is the same for everyone.
  const variant = query.data?.geneVariant?.published ? query.data.geneVariant : null;
  if (query.data && !variant) return <NotFoundPage />;

  // People search for either name.
  const names = [t('site.name'), variant?.cdnaChange, variant?.proteinChange].filter(Boolean);

  return (
    <Page
      title={
        variant ? <VariantName>{variant.cdnaChange}</VariantName> : t('variantLibrary.variant')
      }
      lead={t('variantLibrary.variant.lead')}
      back={{ to: paths.variants, label: t('variants.title') }}
    >
      {variant && (
        <OwnHead
          title={`${variant.cdnaChange} · ${t('variants.title')}`}
          description={`${names.join(' ')}. ${t('variantLibrary.variant.lead')}`}
        />
      )}
      <Loaded query={query} failure="variants.loadFailed">
        {() => variant && <VariantDetails variant={variant} />}
      </Loaded>
    </Page>
  );
}
