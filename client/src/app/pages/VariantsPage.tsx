import type { ReactNode } from 'react';
import { SaveVariants } from '../../features/affected-people/SaveVariants';
import { Downloads } from '../../features/variant-library/Downloads';
import { Lookup } from '../../features/variant-library/Lookup';
import { ProteinMapSection } from '../../features/variant-library/ProteinMapSection';
import { VariantList } from '../../features/variant-library/VariantList';
import { usePaths } from '../../lib/paths';
import { LinkButton } from '../../ui/links';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function VariantsPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('variants.title')} lead={t('variantLibrary.lead')}>
      <Lookup actions={(confirmed) => <SaveVariants confirmed={confirmed} />} />
      <ProteinMapSection />
      <VariantList />
      <Downloads>
        <LinkButton to={usePaths().researchers}>{t('footer.api')}</LinkButton>
      </Downloads>
    </Page>
  );
}
