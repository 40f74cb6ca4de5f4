import ButtonBase from '@mui/material/ButtonBase';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { TARGET } from './theme/measures';
import { color } from './theme/palettes';
import { useText } from './useText';

export function CloseButton({ onClick }: { onClick: () => void }): ReactNode {
  const t = useText();
  return (
    <ButtonBase
      aria-label={t('common.close')}
      data-testid="close"
      onClick={onClick}
      sx={{
        flex: 'none',
        width: TARGET,
        height: TARGET,
        m: -1,
        ml: 0,
        fontSize: 22,
        borderRadius: '10px',
        '&:hover': { background: color.page },
      }}
    >
      <X />
    </ButtonBase>
  );
}
