import Box from '@mui/material/Box';
import type { Pathogenicity } from '@shared/validation/gene-variant';
import { Circle, CircleHelp, Minus, Split, Triangle } from 'lucide-react';
import type { ReactNode } from 'react';
import { color } from './theme/palettes';
import { useText } from './useText';

/** A shape for each class, filled when it is certain, so that they read in greyscale. */
export const CLASS_MARKS: Record<Pathogenicity, ReactNode> = {
  PATHOGENIC: <Triangle color={color.danger} fill={color.danger} />,
  LIKELY_PATHOGENIC: <Triangle color={color.danger} />,
  UNCERTAIN_SIGNIFICANCE: <CircleHelp color={color.accent} />,
  CONFLICTING: <Split color={color.accent} />,
  LIKELY_BENIGN: <Circle color={color.calm} />,
  BENIGN: <Circle color={color.calm} fill={color.calm} />,
  NOT_CLASSIFIED: <Minus />,
};

export function PathogenicityLabel({ value }: { value: Pathogenicity }): ReactNode {
  const t = useText();
  return (
    <Box
      component="span"
      sx={{ display: 'inline-flex', gap: 1, '& svg': { mt: '0.15em' } }}
      data-class={value}
    >
      {CLASS_MARKS[value]}
      {t(`pathogenicity.${value}`)}
    </Box>
  );
}
