import Button from '@mui/material/Button';
import { exportPath, type ExportName } from '@shared/paths';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../ui/useText';
import { useLanguage } from '../paths';

export function ExportButton({ name }: { name: ExportName }): ReactNode {
  const t = useText();
  return (
    <Button href={`${exportPath(name)}?language=${useLanguage()}`} download data-testid="export">
      <Download />
      {t('common.downloadList')}
    </Button>
  );
}
