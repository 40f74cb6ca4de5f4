import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';

export function Downloads(): ReactNode {
  const t = useText();
  const named = (format: string): string => t('curation.downloads.format', { format });
  const files = {
    csv: named('CSV'),
    'csv?separator=semicolon': t('curation.downloads.semicolons'),
    json: named('JSON'),
    vcf: named('VCF'),
  };
  return (
    <PageSection
      title={t('curation.downloads.title')}
      lead={t('curation.downloads.lead')}
      testId="downloads"
    >
      <Row>
        {Object.entries(files).map(([ending, label]) => (
          <Button key={ending} href={`/downloads/variants.${ending}`} download>
            <Download />
            {label}
          </Button>
        ))}
      </Row>
    </PageSection>
  );
}
