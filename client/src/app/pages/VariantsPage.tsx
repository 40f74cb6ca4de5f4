import type { ReactNode } from 'react';
import { Downloads } from '../../features/variant-library/Downloads';
import { Guidance } from '../../features/variant-library/Guidance';
import { Lookup } from '../../features/variant-library/Lookup';
import { ProteinMapDocument } from '../../features/variant-library/ProteinMap.generated';
import { ProteinMapSection } from '../../features/variant-library/ProteinMapSection';
import { FIRST_PAGE, VariantList } from '../../features/variant-library/VariantList';
import { VariantListDocument } from '../../features/variant-library/VariantList.generated';
import type { Preload } from '../../lib/api/preload';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export const preload: Preload = async (client) => {
  await Promise.all([
    client.query({ query: ProteinMapDocument }),
    client.query({ query: VariantListDocument, variables: FIRST_PAGE }),
  ]);
  return undefined;
};

export default function VariantsPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('variants.title')} lead={t('variantLibrary.lead')}>
      <Lookup />
      <Guidance />
      <ProteinMapSection />
      <VariantList />
      <Downloads />
    </Page>
  );
}
