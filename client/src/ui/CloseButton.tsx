import ButtonBase from '@mui/material/ButtonBase';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { TARGET } from './theme/measures';
import { color } from './theme/palettes';
import { useText } from './useText';

interface Props {
  onClick: () => void;
  /** For one that does something other than close. */
  label?: string;
  testId?: string;
}

export function CloseButton({ onClick, label, testId = 'close' }: Props): ReactNode {
  const t = useText();
  return (
    <ButtonBase
      aria-label={label ?? t('common.close')}
      data-testid={testId}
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
