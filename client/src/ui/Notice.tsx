import Box from '@mui/material/Box';
import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { HTMLAttributes, ReactNode, Ref } from 'react';
import { CRAMPED, PHONE } from './theme/measures';
import { color } from './theme/palettes';
import { WithNames } from './WithNames';

/** Each has a shape of its own, as most of our readers cannot rely on colour. */
const TONES = {
  info: { Icon: Info, tint: color.calm, border: `1px solid ${color.border}` },
  success: { Icon: CircleCheck, tint: color.success, border: `2px solid ${color.success}` },
  error: { Icon: TriangleAlert, tint: color.danger, border: `3px solid ${color.danger}` },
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
  const { Icon, tint, border } = TONES[tone];
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'auto minmax(0, 1fr) auto',
        alignItems: 'start',
        rowGap: 0.5,
        p: 2,
        background: color.raised,
        border,
        borderRadius: '14px',
        [CRAMPED]: { p: 1.5 },
      }}
      {...props}
    >
      <Icon style={{ color: tint, margin: '0.2em 10px 0 0' }} />
      {heading && (
        <strong>
          <WithNames>{heading}</WithNames>
        </strong>
      )}
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: '100%',
          gridColumn: 2,
          gap: 0.5,
          '& p': { maxWidth: '40rem' },
          '& > div:has(> button)': { mt: 1 },
          '&:empty': { display: 'none' },
          // A phone's line is too short to give up the icon's column as well.
          [PHONE]: heading ? { gridColumn: '1 / -1' } : {},
        }}
      >
        {children}
      </Box>
      {aside && <Box sx={{ display: 'flex', gridArea: '1 / 3', ml: 1 }}>{aside}</Box>}
    </Box>
  );
}
