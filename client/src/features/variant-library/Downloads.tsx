import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { DOWNLOAD_FORMATS, downloadPath } from '@shared/variant-downloads';
import { Row } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';

export function Downloads({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  return (
    <PageSection
      id="downloads"
      title={t('variantLibrary.downloads')}
      lead={t('variantLibrary.downloads.lead')}
    >
      <Row>
        {DOWNLOAD_FORMATS.map((format) => (
          <Button key={format} href={downloadPath(format)} download>
            <Download />
            {t('variantLibrary.download', { format: format.toUpperCase() })}
          </Button>
        ))}
        {children}
      </Row>
    </PageSection>
  );
}
