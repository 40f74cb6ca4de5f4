import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ClassChanges } from '../../features/variant-library/ClassChanges';
import { VariantDetails } from '../../features/variant-library/VariantDetails';
import { useVariantDetailsQuery } from '../../features/variant-library/VariantDetails.generated';
import { Loaded } from '../../lib/api/Loaded';
import { usePaths } from '../../lib/paths';
import { TextLink } from '../../ui/links';
import { Page, PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import { OwnHead } from '../own-head';
import NotFoundPage from './NotFoundPage';

export default function VariantPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { id: nameOrId = '' } = useParams();
  const query = useVariantDetailsQuery({ variables: { nameOrId } });
  const profile = query.data?.geneVariantProfile;
  if (profile === null) return <NotFoundPage />;
  const variant = profile?.variant;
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
      {profile && variant && (
        <OwnHead
          path={profile.path}
          title={`${variant.cdnaChange} · ${t('variants.title')}`}
          description={`${names.join(' ')}. ${t('variantLibrary.variant.lead')}`}
        />
      )}
      <Loaded query={query} failure="variants.loadFailed">
        {() =>
          profile && (
            <>
              <VariantDetails variant={profile.variant} />
              {profile.classChanges.length > 0 && (
                <PageSection
                  title={t('classChange.title')}
                  lead={t('classChange.lead')}
                  testId="class-changes"
                >
                  <ClassChanges changes={profile.classChanges} />
                </PageSection>
              )}
              <div>
                <TextLink to={paths.home + profile.path} data-testid="permalink">
                  {t('variantLibrary.permalink')}
                </TextLink>
              </div>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
