import Box from '@mui/material/Box';
import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { HTMLAttributes, ReactNode, Ref } from 'react';
import { CRAMPED } from './theme/measures';
import { color } from './theme/palettes';
import { WithNames } from './WithNames';

/** Each has a shape of its own, as most of our readers cannot rely on colour. */
const TONES = {
  info: { Icon: Info, tint: color.calm },
  success: { Icon: CircleCheck, tint: color.success },
  error: { Icon: TriangleAlert, tint: color.danger },
};

export type Tone = keyof typeof TONES;

interface Props extends HTMLAttributes<HTMLDivElement> {
  tone?: Tone;
  heading?: string;
  /** Sits at the end of the first line. */
  aside?: ReactNode;
  ref?: Ref<HTMLDivElement>;
}

export function Notice({ tone = 'info', heading, aside, children, ...props }: Props): ReactNode {
  const { Icon, tint } = TONES[tone];
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'flex-start',
        gap: 1.5,
        p: 2,
        background: color.raised,
        border: tone === 'error' ? `3px solid ${tint}` : `1px solid ${color.line}`,
        borderRadius: '14px',
        [CRAMPED]: { p: 1.5, gap: 1 },
      }}
      {...props}
    >
      <Icon style={{ color: tint, marginTop: '0.2em' }} />
      <Box
        sx={{
          flex: 1,
          minWidth: 0,
          display: 'grid',
          gridTemplateColumns: '100%',
          gap: 0.5,
          '& p': { maxWidth: '40rem' },
        }}
      >
        {heading && (
          <strong>
            <WithNames>{heading}</WithNames>
          </strong>
        )}
        {children}
      </Box>
      {aside}
    </Box>
  );
}
