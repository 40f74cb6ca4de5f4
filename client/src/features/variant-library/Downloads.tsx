import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';

export function Downloads(): ReactNode {
  const t = useText();
  return (
    <PageSection title={t('variantLibrary.downloads')} lead={t('variantLibrary.downloads.lead')}>
      <Row>
        {['csv', 'json', 'vcf'].map((format) => (
          <Button key={format} href={`/downloads/variants.${format}`} download>
            <Download />
            {t('variantLibrary.download', { format: format.toUpperCase() })}
          </Button>
        ))}
        <Button href="/playground">{t('variantLibrary.api')}</Button>
      </Row>
    </PageSection>
  );
}
